package main

import "golang.org/x/sys/cpu"

func init() {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		sumRows, addToRows, score, changes = sumRowsAVX2, addToRowsAVX2, scoreAVX2, changesAVX2
	}
}

func sumRowsAVX2(out *row, rows []row, features []uint16)
func addToRowsAVX2(change *row, rows []row, features []uint16, keep float32)
func scoreAVX2(s *sums) float32
func changesAVX2(s *sums, p *pull)
