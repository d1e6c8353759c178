package readertest

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

// Fuzz fuzzes a reader, starting from files that it reads. The seeds include seeded damage to the structure of each
// JSON file, so that a plain test run covers missing fields and wrong types.
func Fuzz(f *testing.F, reader *export.Reader, files ...string) {
	random := rand.New(rand.NewPCG(4, 4))
	for _, file := range files {
		if exercise(f, reader, file) == 0 {
			f.Fatalf("%s finds no call in the seed %.60s", reader.Name, file)
		}
		f.Add(file)
		for i := 0; i < 100 && json.Valid([]byte(file)); i++ {
			f.Add(string(review.DataOf(damage(random, review.Data(file).Value()))))
		}
	}
	f.Fuzz(func(t *testing.T, file string) { exercise(t, reader, file) })
}

var oddValues = []any{nil, "", "x", -1, 0, 1e300, true, []any{}, []any{nil}, map[string]any{}}

func damage(random *rand.Rand, value any) any {
	if random.IntN(25) == 0 {
		return oddValues[random.IntN(len(oddValues))]
	}
	switch value := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			if value[key] = damage(random, value[key]); random.IntN(15) == 0 {
				delete(value, key)
			}
		}
	case []any:
		for i := range value {
			value[i] = damage(random, value[i])
		}
	}
	return value
}

// exercise holds a reader to its contract: it does not panic, and a piece gives the same call each time, one that
// can be stored. It returns the number of calls.
func exercise(t testing.TB, reader *export.Reader, file string) (calls int) {
	for _, data := range cut(reader, strings.ToValidUTF8(file, "?")) {
		piece := export.Input{Name: "export", Data: data}
		part, err := reader.Parse(piece)
		if err != nil {
			continue
		}
		again, _ := reader.Parse(piece)
		if part.Amend != nil {
			third, _ := reader.Parse(piece)
			part.Amend(&third.Call)
		}
		stored, err := json.Marshal(part.Call)
		if year := part.Call.StartedAt.Year(); err != nil && year >= 0 && year <= 9999 { // The importer refuses other years.
			t.Fatalf("the call cannot be stored: %v", err)
		}
		if other, _ := json.Marshal(again.Call); string(other) != string(stored) {
			t.Fatalf("one piece gave two calls:\n%s\n%s", stored, other)
		}
		calls++
	}
	return calls
}

func cut(reader *export.Reader, file string) (pieces [][]byte) {
	if reader.Text != nil {
		pieces, _ = reader.Text(export.Input{Name: "export", Data: []byte(file)}) // Refusing a file is within the contract.
	}
	var entries []*export.Node
	for decoder := json.NewDecoder(strings.NewReader(file)); !export.TooDeep(file); {
		var raw json.RawMessage
		if decoder.Decode(&raw) != nil {
			break
		}
		if value := export.ParseJSON(string(raw)); value.IsList() {
			entries = append(entries, value.Children()...)
		} else {
			entries = append(entries, value)
		}
	}
	entries = slices.DeleteFunc(entries, func(entry *export.Node) bool { return !entry.IsObject() })
	for _, entry := range entries {
		if reader.Record != nil && reader.Record(entry) {
			pieces = append(pieces, []byte(entry.Raw()))
		}
	}
	if reader.Log != nil && len(entries) > 0 {
		pieces = append(pieces, reader.Log(entries)...)
	}
	return pieces
}
