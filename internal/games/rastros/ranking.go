package rastros

// ranking lists children by falling score. It sorts with no branch on a score, which the
// processor could not predict.
type ranking struct {
	keys  [8]int32 // a score, and a child's index in the low three bits
	count int
}

func (r *ranking) add(index int, score int32) {
	key := score<<3 | int32(index)
	for i := range r.count {
		r.keys[i&7], key = max(r.keys[i&7], key), min(r.keys[i&7], key)
	}
	r.keys[r.count&7] = key
	r.count++
}

// at returns the index of the child in a place.
func (r *ranking) at(place int) int { return int(r.keys[place&7] & 7) }

// demoteFirst moves the first child to the last place.
func (r *ranking) demoteFirst() {
	key := r.keys[0]
	copy(r.keys[:], r.keys[1:r.count])
	r.keys[r.count-1] = key
}

// score returns the score of the child in a place.
func (r *ranking) score(place int) int32 { return r.keys[place&7] >> 3 }
