package submission

// Summary is what a submission holds, as far as that is known before any build.
type Summary struct {
	// Hash changes whenever the source of either program does.
	Hash string
}

// Summarize reads a submission.
func (s Submission) Summarize() (Summary, error) {
	snapshot, err := s.Read(Bot, true)
	if err != nil {
		snapshot, err = s.Read(Interactive, true)
	}
	if err != nil {
		return Summary{}, err
	}
	return Summary{Hash: snapshot.Hash()}, nil
}
