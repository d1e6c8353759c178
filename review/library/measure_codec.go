package library

import (
	"encoding/binary"
	"errors"
	"math"
	"time"

	"fourtrack/review"
)

// Measures are stored as a run of varints and counted strings, with times in milliseconds. A report reads those of
// every call, and JSON would take several times as long as all the rest of it.

type packer []byte

func (p *packer) number(values ...int) {
	for _, value := range values {
		*p = binary.AppendVarint(*p, int64(value))
	}
}

func (p *packer) seconds(values ...float64) {
	for _, value := range values {
		*p = binary.AppendVarint(*p, int64(math.Round(value*1000)))
	}
}

func (p *packer) text(values ...string) {
	for _, value := range values {
		p.number(len(value))
		*p = append(*p, value...)
	}
}

func (m *Measures) pack() []byte {
	p := packer(binary.AppendVarint(nil, clockOf(m.Started)))
	p.text(m.Agent, m.Version, m.Carrier, m.Language)
	p.number(int(m.Measured), int(m.Shown), m.Handoffs, m.Proven, m.Interruptions, m.Survived)
	p.seconds(m.Farewell, m.FirstAudio)
	p.number(len(m.Latencies))
	p.seconds(m.Latencies...)
	p.number(len(m.Warnings))
	p.text(m.Warnings...)
	p.number(len(m.Findings))
	for _, finding := range m.Findings {
		p.text(finding.Check, string(finding.Verdict))
	}
	return p
}

// unpacker reads measures one after another without allocating.
type unpacker struct {
	names    agentNames
	strings  map[string]string
	measures Measures
	rest     []byte
	broken   bool
}

func newUnpacker(names agentNames) *unpacker {
	return &unpacker{names: names, strings: map[string]string{}}
}

func (u *unpacker) number() int64 {
	value, size := binary.Varint(u.rest)
	u.broken = u.broken || size <= 0
	u.rest = u.rest[max(size, 0):]
	return value
}

// length reads a count of things that each take at least a byte.
func (u *unpacker) length() int {
	length := u.number()
	if length < 0 || length > int64(len(u.rest)) {
		u.broken = true
		return 0
	}
	return int(length)
}

func (u *unpacker) seconds() float64 { return float64(u.number()) / 1000 }

func (u *unpacker) text() string {
	length := u.length()
	raw := u.rest[:length]
	u.rest = u.rest[length:]
	text, known := u.strings[string(raw)]
	if !known {
		text = string(raw)
		u.strings[text] = text
	}
	return text
}

func (u *unpacker) unpack(data []byte) (*Measures, error) {
	u.rest = data
	m := &u.measures
	*m = Measures{Latencies: m.Latencies[:0], Warnings: m.Warnings[:0], Findings: m.Findings[:0]}
	if clock := u.number(); clock != noClock {
		m.Started = time.Unix(clock, 0)
	}
	m.Agent, m.Version, m.Carrier, m.Language = u.names.display(u.text()), u.text(), u.text(), u.text()
	m.Measured, m.Shown = SignalSet(u.number()), SignalSet(u.number())
	m.Handoffs, m.Proven, m.Interruptions, m.Survived = int(u.number()), int(u.number()), int(u.number()), int(u.number())
	m.Farewell, m.FirstAudio = u.seconds(), u.seconds()
	for range u.length() {
		m.Latencies = append(m.Latencies, u.seconds())
	}
	for range u.length() {
		m.Warnings = append(m.Warnings, u.text())
	}
	for range u.length() {
		m.Findings = append(m.Findings, Outcome{u.text(), review.Verdict(u.text())})
	}
	if u.broken {
		return nil, damaged(errors.New("a call's measures are cut short"))
	}
	return m, nil
}
