package library

import (
	"bytes"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"fourtrack/review"
)

// pendingIndex gathers a transaction's changes to the search index and to the counts of facts. They are applied last
// and in order, because FTS5 starts a new segment whenever a rowid is lower than the one before.
type pendingIndex struct {
	dropped   []place
	documents map[place]string
	factIDs   map[fact]int64
	counts    map[int64]int
}

func (p *pendingIndex) start() {
	if p.documents == nil {
		p.documents, p.factIDs, p.counts = map[place]string{}, map[fact]int64{}, map[int64]int{}
	}
}

// drop takes out the document at a place, with its fact tokens. A call that was never indexed has none.
func (p *pendingIndex) drop(at place, facts string) {
	if facts == "" {
		return
	}
	p.start()
	if _, pending := p.documents[at]; pending {
		delete(p.documents, at)
	} else {
		p.dropped = append(p.dropped, at)
	}
	p.count(facts, -1)
}

func (p *pendingIndex) add(at place, facts, transcript string) {
	p.documents[at] = documentOf(facts, transcript)
	p.count(facts, +1)
}

func (p *pendingIndex) count(facts string, change int) {
	for token := range strings.FieldsSeq(facts) {
		id, _ := strconv.ParseInt(strings.TrimPrefix(token, factPrefix), 10, 64) // factToken wrote it.
		p.counts[id] += change
	}
}

func factToken(id int64) string { return factPrefix + strconv.FormatInt(id, 10) }

// reviewed is a call with its journal applied.
type reviewed struct {
	*content
	state    Review
	findings []review.Finding
	aliases  []review.Key
}

// reindex derives a call's queue row, measures, facts and search entry afresh.
func (t *tx) reindex(id int64, stored *content) error {
	if id > maxID {
		return errors.New("this library has taken all the calls that one can: start another")
	}
	history, err := t.history(id)
	if err != nil {
		return err
	}
	call := &reviewed{content: stored}
	call.state, call.findings = replay(history, stored.Analysis.Result.Findings)
	if call.aliases, err = t.aliases(id); err != nil {
		return err
	}
	row, measures := rowOf(call), measuresOf(call)
	facts, err := t.factTokens(factsOf(call, row, measures))
	if err != nil {
		return err
	}
	at := placeOf(id, row)
	if err := t.reindexSearch(id, at, facts, transcriptOf(&call.Call)); err != nil {
		return err
	}
	summary, err := encode(row)
	if err != nil {
		return err
	}
	err = t.exec(`UPDATE calls SET place = ?, duration = ?, facts = ?, summary = ? WHERE id = ?`, int64(at), row.Duration.Seconds(), facts, summary, id)
	if err != nil {
		return err
	}
	return t.exec(`INSERT OR REPLACE INTO measures (call, data) VALUES (?, ?)`, id, measures.pack())
}

// reindexSearch leaves the index alone if nothing in it would change, as after most re-checks.
func (t *tx) reindexSearch(id int64, at place, facts, transcript string) error {
	var oldPlace place
	var oldFacts string
	var oldText []byte
	_, err := t.get(`SELECT place, facts, data FROM calls LEFT JOIN transcripts ON call = id WHERE id = ?`, args{id}, &oldPlace, &oldFacts, &oldText)
	if err != nil {
		return err
	}
	if text := deflate([]byte(transcript)); !bytes.Equal(text, oldText) {
		err = t.exec(`INSERT OR REPLACE INTO transcripts (call, data) VALUES (?, ?)`, id, text)
	} else if at == oldPlace && facts == oldFacts {
		return nil
	}
	t.index.drop(oldPlace, oldFacts)
	t.index.add(at, facts, transcript)
	return err
}

// factTokens returns the tokens of a call's facts, and enters those that are new to the library.
func (t *tx) factTokens(facts map[fact]string) (string, error) {
	t.index.start()
	tokens := make([]string, 0, len(facts))
	for f, label := range facts {
		id, known := t.index.factIDs[f]
		if !known {
			_, err := t.get(`INSERT INTO facts (field, value, label) VALUES (?1, ?2, ?3)
				ON CONFLICT DO UPDATE SET label = ?3 RETURNING id`, args{f.field, f.value, label}, &id)
			if err != nil {
				return "", err
			}
			t.index.factIDs[f] = id
		}
		tokens = append(tokens, factToken(id))
	}
	slices.Sort(tokens)
	return strings.Join(tokens, " "), nil
}

// deleteCall deletes a call's rows in every table.
func (t *tx) deleteCall(id int64) error {
	var at place
	var facts string
	_, err := t.get(`DELETE FROM calls WHERE id = ? RETURNING place, facts`, args{id}, &at, &facts)
	t.index.drop(at, facts)
	return err
}

func (t *tx) flushIndex() error {
	slices.Sort(t.index.dropped)
	for _, at := range t.index.dropped {
		if err := t.exec(`DELETE FROM search WHERE rowid = ?`, int64(at)); err != nil {
			return err
		}
	}
	for _, at := range slices.Sorted(maps.Keys(t.index.documents)) {
		if err := t.exec(`INSERT INTO search (rowid, tokens) VALUES (?, ?)`, int64(at), t.index.documents[at]); err != nil {
			return err
		}
	}
	for id, change := range t.index.counts {
		if err := t.exec(`UPDATE facts SET calls = calls + ? WHERE id = ?`, change, id); err != nil {
			return err
		}
		if change > 0 {
			continue
		}
		// A fact may be a phone number, so it goes with the last call that has it.
		if err := t.exec(`DELETE FROM facts WHERE id = ? AND calls <= 0`, id); err != nil {
			return err
		}
	}
	return nil
}
