package homemade_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"fourtrack/importers"
	"fourtrack/importers/internal/homemade"
	"fourtrack/importers/internal/readertest"
	"fourtrack/review"
)

const conversation = `
	agent 1.5..? "Hello, Pinewood Dental."
	caller 4..? "Move my visit to 10:30."
	agent 76.25..? "Done."`

// sameCall has one conversation in many forms.
var sameCall = map[string]string{
	"csv":             "time,speaker,text\n1.5,Agent,\"Hello, Pinewood Dental.\"\n4,Caller,Move my visit to 10:30.\n76.25,Agent,Done.\n",
	"unquoted commas": "time,speaker,text\n1.5,Agent,Hello, Pinewood Dental.\n4,Caller,Move my visit to 10:30.\n76.25,Agent,Done.\n",
	"spreadsheet": "\ufeffsep=;\r\nCalls of Monday;;\r\n;;\r\nZEIT;Sprecher;Text\r\n1,5;AGENT;Hello, Pinewood Dental.\r\n;;\r\n" +
		"4;caller;Move my visit to 10:30.\r\nZEIT;Sprecher;Text\r\n76,25;agent;Done.\r\n",
	"milliseconds":  "Start (ms)\trole\tutterance\n1,500\tagent\tHello, Pinewood Dental.\n4,000\tcaller\tMove my visit to 10:30.\n76,250\tagent\tDone.\n",
	"bare millis":   "t|who|text\n1500|agent|Hello, Pinewood Dental.\n4000|caller|Move my visit to 10:30.\n76250|agent|Done.\n",
	"newest first":  "time;speaker;text\n1:16.25;Agent;Done.\n0:04;Caller;Move my visit to 10:30.\n0:01.5;Agent;Hello, Pinewood Dental.\n",
	"roles unnamed": "time;col;text\n1.5s;Agent;Hello, Pinewood Dental.\n4s;Caller;Move my visit to 10:30.\n1m16.25s;Agent;Done.\n",
	"markdown table": "| Time | Speaker | Text |\n|---|---|---|\n| 00:00:01.5 | Agent | Hello, Pinewood Dental. |\n" +
		"| 00:00:04 | Caller | Move my visit to 10:30. |\n| 00:01:16.25 | Agent | Done. |\n",
	"script":       "[00:01.5] Agent: Hello, Pinewood Dental.\n[00:04] Caller: Move my visit\nto 10:30.\n[01:16.25] Agent: Done.\n",
	"label first":  "# Monday\n\n**Agent** (0:01,5): Hello, Pinewood Dental.\n**Caller** (0:04): Move my visit to 10:30.\n**Agent** (1:16,25): Done.\n",
	"label above":  "Agent  0:01.5\nHello, Pinewood Dental.\n\nCaller  0:04\nMove my visit to 10:30.\n\nAgent  1:16.25\nDone.\n",
	"time above":   "0:01.5\nAgent: Hello, Pinewood Dental.\n0:04\nCaller: Move my visit to 10:30.\n1:16.25\nAgent: Done.\n",
	"coloured":     "\x1b[32m[1.5s] Agent:\x1b[0m Hello, Pinewood Dental.\n[4s] [Caller] Move my visit to 10:30.\n1:16.25 - Agent: Done.\n",
	"json list":    `[{"speaker":"agent","text":"Hello, Pinewood Dental.","time":1.500},{"speaker":"caller","text":"Move my visit to 10:30.","time":4},{"speaker":"agent","text":"Done.","time":76.25}]`,
	"json wrapper": `{"utterances":[{"Who":"Agent","Message":"Hello, Pinewood Dental.","startMs":1500},{"Who":"Caller","Message":"Move my visit to 10:30.","startMs":4000},{"Who":"Agent","Message":"Done.","startMs":76250}]}`,
	"json script":  `{"transcript":"[1.5] Agent: Hello, Pinewood Dental.\n[4] Caller: Move my visit to 10:30.\n[76.25] Agent: Done."}`,
}

func TestEveryFormIsTheSameCall(t *testing.T) {
	id := readertest.One(t, "export.txt", sameCall["csv"]).ID
	for name, content := range sameCall {
		t.Run(name, func(t *testing.T) {
			call := readertest.One(t, "export.txt", content)
			if readertest.Expect(t, call, conversation); call.ID != id {
				t.Errorf("id = %s, want %s as for the clean file", call.ID, id)
			}
		})
	}
}

var readings = map[string]struct{ content, want string }{
	"vtt": {
		"WEBVTT\n\nNOTE made up\n\nintro\n00:20:01.000 --> 00:20:02.500 align:left\n<v.loud Agent>Hi &amp; <i>welcome</i> <function=greet>\n\n20:03.000 --> 20:04.000\nNote: we close at 5.\n\n20:05.000 --> 20:06.000\n<v Caller>42\n",
		`
			agent 1201..1202.5 "Hi & welcome <function=greet>"
			agent 1203..1204 "Note: we close at 5."
			caller 1205..1206 "42"`,
	},
	"srt without blank lines": {
		"1\n00:00:01,000 --> 00:00:02,000\nAgent: Your code?\n2\n00:00:03,000 --> 00:00:04,000\n- Caller: It is\n7\n- Agent: Thanks.\n",
		`
			agent 1..2 "Your code?"
			caller 3..4 "It is 7"
			agent 3..4 "Thanks."`,
	},
	"captions without speakers": {"1\n00:00:01,000 --> 00:00:02,000\nHello.\n\n2\n00:00:03,000 --> 00:00:04,000\n[music] Hi.\n", `
		unknown 1..2 "Hello."
		unknown 3..4 "[music] Hi."`},
	"past midnight": {"23:59:58 Agent: Hello.\n00:00:03 Caller: Hi.\n", `
		agent 0..? "Hello."
		caller 5..? "Hi."`},
	"twelve-hour clock": {"time,speaker,text\n12:59:58 PM,agent,Hello.\n1:00:03 PM,user,Hi.\n", `
		agent 0..? "Hello."
		caller 5..? "Hi."`},
	"unix times": {"ts,end,speaker,text\n1776002403000,1776002404500,bot,Hello.\n1776002406000,,user,Hi.\n", `
		agent 0..1.5 "Hello."
		caller 3..? "Hi."`},
	"spreadsheet days": {"time,speaker,text\n46124.5,bot,Hello.\n46124.50005787037,user,Hi.\n", `
		agent 0..? "Hello."
		caller 5..? "Hi."`},
	"lost seconds": {"time,speaker,text\n00:01:00,bot,Hello.\n00:04:00,user,Hi.\n00:09:00,bot,Yes?\n", `
		agent ?..? "Hello."
		caller ?..? "Hi."
		agent ?..? "Yes?"`},
	"thousands": {"start;speaker;text\n800;bot;Hello there.\n2.500;user;Hi there.\n4.200;bot;Yes?\n", `
		agent 0.8..? "Hello there."
		caller 2.5..? "Hi there."
		agent 4.2..? "Yes?"`},
	"duration": {"start,duration,speaker,text\n1,1500,bot,Hello there.\n3,900,user,Hi.\n", `
		agent 1..2.5 "Hello there."
		caller 3..3.9 "Hi."`},
	"range": {"[00:01 - 00:03] Agent: Hello.\n[00:04-00:05] Caller: Hi.\n[00:06] [hold music]\n", `
		agent 1..3 "Hello."
		caller 4..5 "Hi."
		note 6 system`},
	"logger's prefix": {
		"2026-04-12 16:00:03.120 | INFO | bot:on_turn:41 - Transcript: [2026-04-12T14:00:01.000+00:00] assistant: Hello.\n" +
			"2026-04-12 16:00:04.000 | DEBUG | bot:tick:7 - still here\n" +
			"2026-04-12 16:00:05.120 | INFO | bot:on_turn:41 - Transcript: [2026-04-12T14:00:04.500+00:00] user: Hi.\n",
		`
			agent 0..? "Hello."
			caller 3.5..? "Hi."`,
	},
	"untimed": {"AI: Two options.\nOption one: Friday.\nHuman: Friday.\n", `
		agent ?..? "Two options. Option one: Friday."
		caller ?..? "Friday."`},
	"a person joins": {"Bot: Hold on.\nCaller: Sure.\nHuman: Hello.\n", `
		agent ?..? "Hold on."
		caller ?..? "Sure."
		human ?..? "Hello."`},
	"the other speaker": {"[0:01] Maya (agent): Hello.\n[0:03] Mr Quill: Hi.\n", `
		agent 1..? "Hello." name=Maya (agent)
		caller 3..? "Hi." name=Mr Quill`},
	"role and name": {"speaker,role,text\nMaya,assistant,Hello.\nQuill,user,Hi.\n", `
		agent ?..? "Hello." name=Maya
		caller ?..? "Hi." name=Quill`},
	"stray quotes": {"speaker\ttext\nagent\t\"Hi\" is what I said\nuser\tA 5\" nail\n", `
		agent ?..? "\"Hi\" is what I said"
		caller ?..? "A 5\" nail"`},
	"events": {
		`{"t":1,"event":"transcript","role":"user","text":"Book it."}
{"t":2,"event":"tool_call","name":"book","args":{"day":5}}
{"t":3,"event":"tool_result","name":"book","result":"ok"}
{"t":4,"event":"transcript","role":"assistant","text":"Booked."}
{"t":5,"event":"log","text":"closing the socket"}
{"t":6,"event":"call_ended","role":"user"}`, `
			caller 1..? "Book it."
			agent 4..? "Booked."
			tool 2..3 book completed args={"day":5} result="ok"
			note 5 log
			hangup 6 by=caller`,
	},
	"a column for each side": {"time,user_message,Bot response,latency_ms\n1,,Hello.,300\n4,Book it.,Booked.,700\n", `
		agent 1..? "Hello."
		caller 4..? "Book it."
		agent ?..? "Booked."`},
	"hours and minutes": {"14:00 Agent (interrupted): Hello.\n14:00 Caller: Hi.\n14:01 Agent: Yes?\n", `
		agent ?..? "Hello." interrupted=true
		caller ?..? "Hi."
		agent ?..? "Yes?"`},
	"timed words": {`{"segments":[{"speaker":"agent","start":1,"end":2,"text":"Hi.","words":[{"word":"Hi.","start":1,"end":2}]}]}`, `agent 1..2 "Hi." words=1`},
	"tools": {
		"time,role,text,tool,args,status\n1,user,Book it.,,,\n2,tool,no slots,book,\"{\"\"day\"\": 5}\",error\n3,system,Timer fired,,,\n",
		`
			caller 1..? "Book it."
			tool 2..? book failed args={"day":5} result="no slots"
			note 3 system`,
	},
}

func TestReadings(t *testing.T) {
	for name, c := range readings {
		t.Run(name, func(t *testing.T) { readertest.Expect(t, readertest.One(t, "export.txt", c.content), c.want) })
	}
}

func TestSeveralCallsInOneFile(t *testing.T) {
	for name, content := range map[string]string{
		"rows":    "call id,speaker,text\na,bot,Hello.\nb,bot,Hi.\n,user,Who?\na,user,Yes.\n",
		"cells":   "call_id,transcript\na,\"Bot: Hello.\nUser: Yes.\"\nb,\"Bot: Hi.\nUser: Who?\"\n",
		"scripts": "Call ID: a\nBot: Hello.\nUser: Yes.\n\n-----\nCall ID: b\nBot: Hi.\nUser: Who?\n",
		"lines":   `{"call_id":"a","speaker":"bot","text":"Hello."}` + "\n" + `{"call_id":"b","speaker":"bot","text":"Hi."}` + "\n" + `{"call_id":"b","speaker":"user","text":"Who?"}` + "\n" + `{"call_id":"a","speaker":"user","text":"Yes."}`,
	} {
		t.Run(name, func(t *testing.T) {
			calls, summary := readertest.Import(t, readertest.Files{"day.txt": content}, importers.Answers{})
			if len(calls) != 2 || calls[0].ID != "a" || calls[1].ID != "b" {
				t.Fatalf("got %+v, %+v", calls, summary)
			}
			readertest.Expect(t, calls[0], `
				agent ?..? "Hello."
				caller ?..? "Yes."`)
			readertest.Expect(t, calls[1], `
				agent ?..? "Hi."
				caller ?..? "Who?"`)
		})
	}
}

func TestFactsOfTheCall(t *testing.T) {
	for name, content := range map[string]string{
		"script":      "Call ID: c-9\nDate: 23/04/2026 14:00:00\nRecording: sound/nine.wav\n\n[14:00:02] Agent: Hello.\n[14:00:05] Caller: Hi.\n",
		"table":       "call,date,time,speaker,text,recording\nc-9,23 Apr 2026 14:00:00,14:00:02,agent,Hello.,sound/nine.wav\nc-9,,14:00:05,caller,Hi.,\n",
		"spreadsheet": "call,date,time,speaker,text,recording\nc-9,46135.583333333,14:00:02,agent,Hello.,sound/nine.wav\nc-9,,14:00:05,caller,Hi.,\n",
		"json": `{"call_id":"c-9","started_at":"2026-04-23T14:00:00Z","recording":"sound/nine.wav","turns":[
			{"speaker":"agent","text":"Hello.","timestamp":"2026-04-23T16:00:02+02:00"},{"speaker":"caller","text":"Hi.","timestamp":"2026-04-23T14:00:05Z"}]}`,
	} {
		t.Run(name, func(t *testing.T) {
			call := readertest.Joined(t, readertest.Files{"log.txt": content, "sound/nine.wav": readertest.Tone(t, 1, 2)})
			readertest.Expect(t, call, `
				agent 2..? "Hello."
				caller 5..? "Hi."`)
			if call.ID != "c-9" || !call.StartedAt.Equal(time.Date(2026, 4, 23, 14, 0, 0, 0, time.UTC)) || len(call.Audio) != 1 || call.Audio[0].Path == "" {
				t.Errorf("got %s at %v with %+v", call.ID, call.StartedAt, call.Audio)
			}
		})
	}
}

func TestQuestionsAreSettledByTheirAnswers(t *testing.T) {
	for name, c := range map[string]struct {
		content string
		flags   []string
	}{
		"two names":        {"[0:01] Ada: Hello.\n[0:03] Bo: Hi.\n[0:05] Ada: Bye.\n", []string{"--speaker Ada=agent"}},
		"numbers":          {"speaker,text\n0,Hello.\n1,Hi.\n0,Bye.\n", []string{"--speaker 0=agent"}},
		"agent beside bot": {"Bot: Hello.\nCustomer: Hi.\nAgent: Bye.\n", []string{"--speaker Agent=agent"}},
		"two texts":        {"speaker,text,message\nbot,x,Hello.\nuser,y,Hi.\nbot,z,Bye.\n", []string{"--column text=message"}},
		"strange headings": {"wann;wer;was\n1;bot;Hello.\n4;user;Hi.\n9;bot;Bye.\n", []string{"--column text=was", "--column start=wann"}},
		"no headings":      {"1.5,bot,Hello.\n4,user,Hi.\n9,bot,Bye.\n", []string{"--column text=3", "--column start=1"}},
		"date":             {"time,speaker,text\n01/02/2026 10:00:01,bot,Hello.\n01/02/2026 10:00:04,user,Hi.\n01/02/2026 10:00:09,bot,Bye.\n", []string{"--date-order dmy"}},
	} {
		t.Run(name, func(t *testing.T) {
			var answers importers.Answers
			for _, flag := range c.flags {
				_, summary := readertest.Import(t, readertest.Files{"log.txt": c.content}, answers)
				problems := append(summary.Failed, summary.Skipped...)
				if len(problems) != 1 || !strings.Contains(problems[0].Error(), flag) {
					t.Fatalf("got %v, want a question that offers %s", problems, flag)
				}
				question, _ := errors.AsType[*importers.Question](problems[0])
				answers.Settle(question, flag[strings.LastIndexAny(flag, " =")+1:])
			}
			calls, summary := readertest.Import(t, readertest.Files{"log.txt": c.content}, answers)
			if len(calls) != 1 || len(calls[0].Turns) != 3 || calls[0].Turns[1].Speaker != review.RoleCaller || calls[0].Turns[1].Text != "Hi." {
				t.Errorf("with the answers, got %+v, %+v", calls, summary)
			}
		})
	}
}

func TestOneDateSettlesTheOrderOfAll(t *testing.T) {
	calls, _ := readertest.Import(t, readertest.Files{"log.csv": "call,time,speaker,text\na,04/01/2026 10:00:01,bot,Hi.\nb,04/13/2026 10:00:01,bot,Hi.\n"}, importers.Answers{})
	if len(calls) != 2 || calls[0].StartedAt.Month() != time.April {
		t.Errorf("got %+v", calls)
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for content, want := range map[string]string{
		"time,speaker,text\n1,bot,Hi.\nsoon,user,Hello.\n":                               `line 3: "soon" is not a time`,
		"time,speaker,text\n1,bot,\"Hi.\n2,user,Hello.\n":                                "line 2: a quote is opened and never closed",
		"time,speaker,text\n1,5,bot,Hi.\n2,5,user,Hello.\n":                              "line 2 has 4 cells under 3 headings",
		"speaker,text,time\nbot,Hi, there,1\n":                                           "line 2 has 4 cells under 3 headings",
		"time,speaker,text\n1,bot,Hi.\n2026-04-12 10:00:00,user,Hello.\n":                "line 3: some times have a date",
		"WEBVTT\n\n00:01.000 --> 00:0\nAgent: Hi.\n":                                     "line 3:",
		`{"id":"c","turns":[{"speaker":"agent","text":"Hi."}],"tools":[{"name":"pay"}]}`: `"format"`,
	} {
		readertest.Declined(t, content, want)
	}
}

func TestOtherFilesAreSkipped(t *testing.T) {
	files := readertest.Files{
		"server.log":  "2026-04-12 10:00:00 INFO: started\n2026-04-12 10:00:01 ERROR: no disk\n2026-04-12 10:00:02 INFO: stopped\n",
		"server.csv":  "timestamp,level,message\n2026-04-12 10:00:00,info,started\n2026-04-12 10:00:02,info,stopped\n",
		"staff.csv":   "name,role,email\nAda,agent,ada@example.com\nBo,supervisor,bo@example.com\n",
		"events.json": `[{"source":"db","message":"slow"},{"source":"api","message":"down"}]`,
		"users.json":  `[{"name":"Ada","role":"user"},{"name":"Bo","role":"admin"}]`,
		"setup.yaml":  "agent: front desk\nuser: root\n",
		"README.md":   "# Calls\n\nNote: these are tests.\nUsage: open them.\nThey were made on Monday.\n",
	}
	if calls, summary := readertest.Import(t, files, importers.Answers{}); len(calls) > 0 || len(summary.Skipped) != len(files) {
		t.Errorf("got %+v, and failed %v", calls, summary.Failed)
	}
}

func FuzzTable(f *testing.F) {
	readertest.Fuzz(f, &homemade.TableReader, sameCall["csv"], sameCall["milliseconds"], sameCall["markdown table"],
		readings["tools"].content, readings["a column for each side"].content, readings["unix times"].content, readings["twelve-hour clock"].content)
}

func FuzzScript(f *testing.F) {
	readertest.Fuzz(f, &homemade.ScriptReader, sameCall["script"], sameCall["label first"], sameCall["label above"], sameCall["time above"],
		readings["range"].content, readings["logger's prefix"].content, "Call ID: 7\nDate: 2026-04-23\n\n14:00:02 Bot: Hi.\n14:00:03 User: Hi.\n")
}

func FuzzCaptions(f *testing.F) {
	readertest.Fuzz(f, &homemade.CaptionReader, readings["vtt"].content, readings["srt without blank lines"].content)
}

func FuzzList(f *testing.F) {
	readertest.Fuzz(f, &homemade.ListReader, sameCall["json list"], sameCall["json wrapper"], sameCall["json script"], readings["events"].content)
}
