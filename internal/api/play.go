package api

import (
	"context"
	"math/rand/v2"
	"time"

	"tabuleiro/internal/play"
)

// progressGap spaces the views that only show progress. What comes meanwhile goes in the next.
const progressGap = 80 * time.Millisecond

// PlayRequest is one step of play.
type PlayRequest struct {
	// Link is that of the view on which the action was taken.
	Link   string
	Action play.Action
	// Pupil is who is playing. Only puzzles need more than the day.
	Pupil *Pupil `json:"pupil,omitempty"`
	// Taught is that of the last view. With it, the coach does not need the pupil's whole file.
	Taught []string `json:"taught,omitempty"`
	// Shelved is the link that the pupil's shelf has for the game that Link names, if any.
	Shelved string `json:"shelved,omitempty"`
}

// Play carries out an action, and sends a view at each change that follows from it.
func (c Caller) Play(ctx context.Context, request PlayRequest, send func(View) error) error {
	state, err := play.ParseLink(request.Link)
	if err != nil {
		return err
	}
	var match Match // with no room it is empty, and changes no view
	if room := state.Match().Room; room != "" && c.Host != nil {
		match = c.Host.Match(room)
	}
	flow := play.Flow{Adviser: c.Adviser, Random: rand.New(rand.NewPCG(rand.Uint64(), 0)), HelpOn: c.HelpOn}
	flow.FinishedLessons = request.Taught
	flow.Shelf = play.Shelf{state.Match().ID: request.Shelved}
	if request.Pupil != nil {
		flow.Today = request.Pupil.Today
		flow.Pupil, _ = request.Pupil.progress() // progress that cannot be read must not stop play
	}
	return flow.Step(ctx, state, request.Action, func(v play.View) error {
		err := send(c.viewOf(v, match))
		proving := v.Analysis.Proving && len(v.Analysis.Moves) > 0
		reviewing := !v.Reviewing.Ready && v.Reviewing.Done > 0
		if proving || reviewing {
			time.Sleep(progressGap)
		}
		return err
	})
}
