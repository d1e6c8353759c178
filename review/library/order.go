package library

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"fourtrack/review"
)

// Sort is an order of the queue.
type Sort int

// The orders. Worst goes by each call's worst finding, then come the calls that could not be fully checked, and then
// the clean ones; the newest is first among equals. A call without a start time counts as the oldest.
const (
	Worst Sort = iota
	Newest
	Oldest
	Longest
)

const unlimited = math.MaxInt32

// places returns a page of the calls that fit a query.
func (t *tx) places(q Query, sort Sort, offset, limit int) ([]place, error) {
	m, err := t.compile(q)
	if err != nil {
		return nil, err
	}
	offset = min(max(offset, 0), unlimited)
	wanted := offset + min(limit, unlimited-offset)
	var places []place
	switch {
	case q.sample > 0:
		places, err = t.sample(m, q.sample)
	case sort == Newest || sort == Oldest:
		places, err = t.endsOfBands(m, sort, wanted)
	case sort == Longest:
		places, err = t.longest(m, wanted)
	default:
		places, err = t.first(m, wanted)
	}
	if err == nil {
		err = t.sort(places, sort)
	}
	return places[min(offset, len(places)):min(wanted, len(places))], err
}

// first returns the first matches in the queue's own order.
func (t *tx) first(m match, wanted int) (places []place, err error) {
	for _, s := range m.stretches(true) {
		if len(places) >= wanted {
			break
		}
		found, err := t.scan(m, s, "ASC", wanted-len(places))
		if err != nil {
			return nil, err
		}
		places = append(places, found...)
	}
	return places, nil
}

// endsOfBands returns the newest or oldest matches of each band, among which are those of the whole queue.
func (t *tx) endsOfBands(m match, sort Sort, wanted int) (places []place, err error) {
	direction := "ASC"
	if sort == Oldest {
		direction = "DESC"
	}
	for _, s := range m.stretches(false) {
		found, err := t.scan(m, s, direction, wanted)
		if err != nil {
			return nil, err
		}
		places = append(places, found...)
	}
	return places, nil
}

// longest returns every match in as many of the longest bands of duration as it takes to have enough.
func (t *tx) longest(m match, wanted int) (places []place, err error) {
	const fewEnoughToSort = 500 // Cheaper than trying one band after another.
	if places, err = t.first(m, fewEnoughToSort); err != nil || len(places) < fewEnoughToSort {
		return places, err
	}
	lengths, err := column[int64](t, `SELECT id FROM facts WHERE field = ? ORDER BY value DESC`, fieldLength)
	if err != nil {
		return nil, err
	}
	places = nil
	for _, length := range lengths {
		found, err := t.first(m.and(length), unlimited)
		if err != nil {
			return nil, err
		}
		if places = append(places, found...); len(places) >= wanted {
			break
		}
	}
	return places, nil
}

// sample returns the matches with the lowest lottery tickets.
func (t *tx) sample(m match, size int) (places []place, err error) {
	for level := topLotteryLevel; level >= 0 && len(places) < size; level-- {
		narrowed := m
		if level > 0 {
			ids, err := t.factsFor(filter{field: fieldLottery, values: []value{{text: strconv.Itoa(level)}}})
			if err != nil {
				return nil, err
			}
			narrowed = m.and(ids...)
		}
		if places, err = t.first(narrowed, unlimited); err != nil {
			return nil, err
		}
	}
	keys, err := t.keysByPlace(places)
	tickets := make(map[place]uint64, len(keys))
	for at, key := range keys {
		tickets[at] = lotteryOf(key)
	}
	slices.SortFunc(places, func(a, b place) int { return cmp.Or(cmp.Compare(tickets[a], tickets[b]), cmp.Compare(a, b)) })
	return places[:min(size, len(places))], err
}

func (t *tx) sort(places []place, sort Sort) (err error) {
	switch sort {
	case Newest:
		slices.SortFunc(places, func(a, b place) int { return cmp.Compare(a.age(), b.age()) })
	case Oldest:
		slices.SortFunc(places, func(a, b place) int { return cmp.Compare(b.age(), a.age()) })
	case Longest:
		durations := make(map[place]float64, len(places))
		var at place
		var duration float64
		err = t.eachCall(places, "place, duration", args{&at, &duration}, func() { durations[at] = duration })
		slices.SortFunc(places, func(a, b place) int { return cmp.Or(cmp.Compare(durations[b], durations[a]), cmp.Compare(a, b)) })
	default:
		slices.Sort(places)
	}
	return err
}

func (t *tx) keysByPlace(places []place) (map[place]review.Key, error) {
	keys := make(map[place]review.Key, len(places))
	var at place
	var key review.Key
	return keys, t.eachCall(places, "place, platform, call_id", args{&at, &key.Platform, &key.ID}, func() { keys[at] = key })
}

// eachCall reads columns of the calls at these places, in no particular order.
func (t *tx) eachCall(places []place, columns string, into args, visit func()) error {
	return t.each(`SELECT `+columns+` FROM calls WHERE id IN (SELECT value FROM json_each(?))`, args{idList(places)}, into, func() error {
		visit()
		return nil
	})
}

// idList gives the ids of places as a JSON array, which lets one statement take any number of them.
func idList(places []place) string {
	list := []byte{'['}
	for i, at := range places {
		if i > 0 {
			list = append(list, ',')
		}
		list = strconv.AppendInt(list, at.id(), 10)
	}
	return string(append(list, ']'))
}
