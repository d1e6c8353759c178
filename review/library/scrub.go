package library

import (
	"encoding/binary"
	"slices"
)

// scrubPages zeroes the unused middle of every b-tree page.
//
// secure_delete zeroes a row where it lies when it is deleted. But when SQLite moves rows from one page to another, it
// leaves their old bytes in the gap between the page's cell pointers and its cells, and nothing clears those later: in
// tests, a few of every thousand removed ids and phone numbers survived there. VACUUM would clear them too, but it
// copies the whole library twice, and a disk is often nearly full when calls are removed.
func (t *tx) scrubPages() error {
	var dirty []int64
	var number int64
	var page []byte
	err := t.each(`SELECT pgno, data FROM sqlite_dbpage`, nil, args{&number, &page}, func() error {
		if slices.ContainsFunc(gapOf(page), func(b byte) bool { return b != 0 }) {
			dirty = append(dirty, number)
		}
		return nil
	})
	if err != nil {
		return err
	}
	for _, number := range dirty {
		if _, err := t.get(`SELECT data FROM sqlite_dbpage WHERE pgno = ?`, args{number}, &page); err != nil {
			return err
		}
		clear(gapOf(page))
		if err := t.exec(`UPDATE sqlite_dbpage SET data = ? WHERE pgno = ?`, page, number); err != nil {
			return err
		}
	}
	return nil
}

// mostPages limits a library's file to 137 GB. A b-tree page starts with its type, which is 2 or more. Overflow and
// free-list pages start with a page number, whose first byte could pass for a type only in a larger file.
const mostPages = 2<<24 - 1

// gapOf returns the unused middle of a b-tree page, and nil for any other page. The layout is that of SQLite's file
// format: a header that holds the number of cells and where they start, two bytes for each cell, the gap, the cells.
func gapOf(page []byte) []byte {
	const interiorIndex, interiorTable, leafIndex, leafTable = 2, 5, 10, 13
	var header int
	switch page[0] {
	case interiorIndex, interiorTable:
		header = 12
	case leafIndex, leafTable:
		header = 8
	default:
		return nil
	}
	from, to := header+2*int(binary.BigEndian.Uint16(page[3:])), int(binary.BigEndian.Uint16(page[5:]))
	if from > to || to > len(page) {
		return nil
	}
	return page[from:to]
}
