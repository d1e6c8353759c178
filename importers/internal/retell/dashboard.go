package retell

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

// Dashboard reads the call history that Retell's dashboard exports as CSV. A piece is one row, respelt as a call object.
var Dashboard = export.Reader{Name: "retell-dashboard", Text: cutDashboard, Parse: parseDashboard}

// fields gives the call object's field for each heading, squashed. Retell does not document the headings.
var fields = map[string]string{
	"callid": "call_id", "sessionid": "call_id", "time": "start_timestamp", "starttime": "start_timestamp",
	"duration": "duration_ms", "callduration": "duration_ms", "disconnectionreason": "disconnection_reason", "endreason": "disconnection_reason",
	"agentid": "agent_id", "agentname": "agent_name", "agentversion": "agent_version", "direction": "direction",
	"from": "from_number", "to": "to_number", "recordingurl": "recording_url", "transcript": "transcript",
	"scrubbedtranscript": "scrubbed_transcript", "transcriptwithtoolcalls": "transcript_with_tool_calls",
	"scrubbedtranscriptwithtoolcalls": "scrubbed_transcript_with_tool_calls",
}

func cutDashboard(file export.Input) ([][]byte, error) {
	const titleRows = 10
	for _, separator := range ",;\t" {
		rows := csv.NewReader(bytes.NewReader(file.Data))
		rows.Comma, rows.FieldsPerRecord, rows.LazyQuotes = separator, -1, true
		for range titleRows {
			headings, err := rows.Read()
			if err != nil {
				break
			}
			named := make([]string, len(headings))
			for i, heading := range headings {
				named[i] = fields[export.Squash(heading)]
			}
			if slices.Contains(named, "call_id") && slices.Contains(named, "disconnection_reason") {
				return cutRows(rows, named)
			}
		}
	}
	return nil, nil
}

var callID = regexp.MustCompile(`^call_[0-9a-f]{24}`)

// cutRows returns nil for another product's table with the same headings, which its first id gives away.
func cutRows(rows *csv.Reader, named []string) (pieces [][]byte, err error) {
	for {
		cells, err := rows.Read()
		if errors.Is(err, io.EOF) {
			return pieces, nil
		} else if err != nil {
			return nil, err
		}
		call := map[string]any{}
		for i, cell := range cells[:min(len(cells), len(named))] {
			if cell = strings.TrimSpace(cell); named[i] != "" && cell != "" && cell != "-" {
				call[named[i]] = respell(named[i], cell)
			}
		}
		id, _ := call["call_id"].(string)
		switch {
		case id == "" && len(call) <= 1: // A blank row or a footer.
		case pieces == nil && !callID.MatchString(id):
			return nil, nil
		default:
			pieces = append(pieces, review.DataOf(call))
		}
	}
}

// respell turns a length such as 1:05 or 65 into milliseconds and a spreadsheet's day number into a Unix time. It blanks
// a tool transcript that is not JSON.
func respell(field, cell string) any {
	if strings.HasSuffix(field, "with_tool_calls") && !strings.HasPrefix(cell, "[") {
		return nil
	}
	const daysTo1970, mostDays = 25569, 100_000
	if days, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64); field == "start_timestamp" && err == nil && days < mostDays {
		return math.Round((days - daysTo1970) * 24 * 60 * 60)
	}
	if field != "duration_ms" {
		return cell
	}
	seconds := 0.0
	for part := range strings.SplitSeq(cell, ":") {
		value, err := strconv.ParseFloat(strings.Replace(part, ",", ".", 1), 64)
		if err != nil {
			return cell
		}
		seconds = seconds*60 + value
	}
	return seconds * 1000
}

func parseDashboard(piece export.Input) (export.Part, error) {
	row := piece.JSON()
	part, err := read(piece, row, export.RankHistory)
	var found []string
	for _, member := range row.Children() {
		if member != nil {
			found = append(found, member.Key())
		}
	}
	part.Warnings = append(part.Warnings, fmt.Sprintf("read as a Retell dashboard export, with columns for %s", strings.Join(found, ", ")))
	return part, err
}
