package main

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"fourtrack/review"
	"fourtrack/review/pipeline"
)

// junitResults writes a suite for each call and a test for each check. It streams, so the totals that JUnit lets
// the root element carry are left to the reader.
type junitResults struct {
	out    io.Writer
	failOn review.Severity
	begun  bool
}

type junitSuite struct {
	XMLName  xml.Name    `xml:"testsuite"`
	Name     string      `xml:"name,attr"`
	File     string      `xml:"file,attr,omitempty"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Errors   int         `xml:"errors,attr"`
	Skipped  int         `xml:"skipped,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Class   string        `xml:"classname,attr"`
	Name    string        `xml:"name,attr"`
	Failure *junitOutcome `xml:"failure"`
	Error   *junitOutcome `xml:"error"`
	Skipped *junitOutcome `xml:"skipped"`
	Output  string        `xml:"system-out,omitempty"`
}

type junitOutcome struct {
	Message string `xml:"message,attr"`
	Type    string `xml:"type,attr,omitempty"`
	Text    string `xml:",chardata"`
}

func (j *junitResults) call(c *pipeline.Case) error {
	result := &c.Analysis.Result
	suite := junitSuite{Name: c.Call.Key().String(), File: result.Source}
	for _, finding := range result.Findings {
		at := slices.IndexFunc(suite.Cases, func(test junitCase) bool { return test.Name == finding.Check })
		if at < 0 {
			at, suite.Cases = len(suite.Cases), append(suite.Cases, junitCase{Name: finding.Check})
		}
		test := &suite.Cases[at]
		if !fails(finding, j.failOn) {
			test.Output += junitText(finding)
			continue
		}
		if test.Failure == nil {
			test.Failure = &junitOutcome{Message: finding.Message, Type: finding.Severity.String()}
			suite.Failures++
		}
		test.Failure.Text += junitText(finding)
	}
	for _, check := range result.Passed {
		suite.Cases = append(suite.Cases, junitCase{Name: check})
	}
	for _, skip := range result.Skipped {
		suite.Cases = append(suite.Cases, junitCase{Name: skip.Check, Skipped: &junitOutcome{Message: skip.Reason}})
		suite.Skipped++
	}
	return j.write(suite)
}

func junitText(f review.Finding) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s %s: %s\n", f.Severity, f.ID, f.Message)
	if f.Rule != "" {
		fmt.Fprintf(&text, "  rule %s\n", f.Rule)
	}
	for _, evidence := range f.Evidence {
		fmt.Fprintf(&text, "  %s: %s\n", strings.TrimSpace(string(evidence.Record)+" "+moment(evidence.At)), evidence.Detail)
	}
	return text.String()
}

// finish reports unreadable inputs as errors, so that a job which reads only this file cannot look green.
func (j *junitResults) finish(summary pipeline.Summary) error {
	inputs := junitSuite{Name: "inputs", Errors: len(summary.Failed)}
	for _, problem := range summary.Failed {
		inputs.Cases = append(inputs.Cases, junitCase{Name: problem.Path, Error: &junitOutcome{Message: problem.Err.Error()}})
	}
	if len(inputs.Cases) > 0 || !j.begun {
		if err := j.write(inputs); err != nil {
			return err
		}
	}
	_, err := io.WriteString(j.out, "</testsuites>\n")
	return err
}

func (j *junitResults) write(suite junitSuite) error {
	suite.Tests = len(suite.Cases)
	for i := range suite.Cases {
		suite.Cases[i].Class = suite.Name
	}
	text, err := xml.MarshalIndent(suite, "  ", "  ")
	if err != nil {
		return err
	}
	text = bytes.Map(func(r rune) rune {
		if r != '\n' && steersTerminal(r) { // XML allows some, and CI servers print reports into their logs.
			return unicode.ReplacementChar
		}
		return r
	}, text)
	opening := ""
	if !j.begun {
		opening, j.begun = xml.Header+`<testsuites name="fourtrack">`+"\n", true
	}
	_, err = fmt.Fprintf(j.out, "%s%s\n", opening, text)
	return err
}
