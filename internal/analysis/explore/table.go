package explore

import (
	"bytes"
	"encoding/binary"
	"hash/maphash"
)

// A list holds byte strings, one after the other.
type list struct {
	data []byte
	ends []uint32
}

func (l *list) add(item []byte) {
	l.data = append(l.data, item...)
	l.ends = append(l.ends, uint32(len(l.data)))
}

func (l *list) at(i int) []byte {
	if i == 0 {
		return l.data[:l.ends[0]]
	}
	return l.data[l.ends[i-1]:l.ends[i]]
}

func (l *list) bytes() int { return cap(l.data) + 4*cap(l.ends) }

// A table is a hash set that numbers byte strings from 0. It holds no pointers, so the garbage collector need not scan it.
type table struct {
	list
	seed  maphash.Seed
	slots []uint64 // the upper half of an item's hash, then its number plus one
}

func newTable() *table { return &table{seed: maphash.MakeSeed(), slots: make([]uint64, 1024)} }

// find returns the number of an item, or -1 and what put needs.
func (t *table) find(item []byte) (number int, hash uint64) {
	hash = maphash.Bytes(t.seed, item) >> 32
	for i := int(hash) & (len(t.slots) - 1); t.slots[i] != 0; i = (i + 1) & (len(t.slots) - 1) {
		if slot := t.slots[i]; slot>>32 == hash && bytes.Equal(t.at(int(uint32(slot))-1), item) {
			return int(uint32(slot)) - 1, hash
		}
	}
	return -1, hash
}

// put adds an item that find did not find.
func (t *table) put(item []byte, hash uint64) {
	t.add(item)
	if 2*len(t.ends) > len(t.slots) {
		old := t.slots
		t.slots = make([]uint64, 2*len(old))
		for _, slot := range old {
			if slot != 0 {
				t.place(slot)
			}
		}
	}
	t.place(hash<<32 | uint64(len(t.ends)))
}

func (t *table) place(slot uint64) {
	i := int(slot>>32) & (len(t.slots) - 1)
	for t.slots[i] != 0 {
		i = (i + 1) & (len(t.slots) - 1)
	}
	t.slots[i] = slot
}

// A state is the number of its population, then that of a record for each slot.
// A slot whose object does not exist has 0, or lies past the end.
type state []uint32

func (s state) record(slot int) uint32 {
	if slot < len(s) {
		return s[slot]
	}
	return 0
}

func (s state) with(slot int, record uint32) state {
	for len(s) <= slot {
		s = append(s, 0)
	}
	s[slot] = record
	return s
}

func (s state) pack(into []byte) []byte {
	for len(s) > 1 && s[len(s)-1] == 0 {
		s = s[:len(s)-1]
	}
	for _, n := range s {
		into = binary.AppendUvarint(into, uint64(n))
	}
	return into
}

func unpack(into state, packed []byte) state {
	for len(packed) > 0 {
		n, size := binary.Uvarint(packed)
		into, packed = append(into, uint32(n)), packed[size:]
	}
	return into
}
