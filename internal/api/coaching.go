package api

import (
	"strconv"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/play"
)

// Hint is the steps of a hint that have been given.
type Hint struct {
	// Steps is empty while the hint is being looked for.
	Steps []string `json:"steps"`
	// Move is set once there is no further step.
	Move game.Move `json:"move"`
}

// Analysis is what is proven of the position. The values of its moves are on the Board.
type Analysis struct {
	Value string `json:"value"`
	// Turns is how many the winner needs, or 0 if that is not proven.
	Turns int `json:"turns"`
	// Stubborn has the moves of a lost position that hold out the longest.
	Stubborn []game.Move `json:"stubborn"`
	Proving  bool        `json:"proving"`
	// Strayed says that the moves being tried are not the game's.
	Strayed bool `json:"strayed"`
}

// Review is a game's review, or how far it has got.
type Review struct {
	Ready   bool   `json:"ready"`
	Summary string `json:"summary"`
	Bars    []Bar  `json:"bars"`
	// Moment is for the move that led to the position shown.
	Moment *Moment `json:"moment,omitempty"`
}

// Bar is one move on a review's strip.
type Bar struct {
	Move game.Move `json:"move"`
	// Leader is who is winning after it: "1", "2", "draw" or "unknown".
	Leader  string `json:"leader"`
	Mistake bool   `json:"mistake"`
}

// Moment is what a review says of one move. Only a mistake has a verdict.
type Moment struct {
	Verdict string `json:"verdict"`
	// Explanations say why the move fails, and then what was better.
	Explanations []Explanation `json:"explanations"`
	// Retry is the link to play on from just before the move.
	Retry string `json:"retry"`
}

// Explanation is some words that a drawing goes with.
type Explanation struct {
	Text string `json:"text"`
	// Drawn names the drawing, and Ending that of how its line ends, until that is being shown.
	Drawn  play.Drawn `json:"drawn"`
	Ending play.Drawn `json:"ending"`
}

// Puzzle is a puzzle's task, and how the user is doing.
type Puzzle struct {
	Grade     coach.Grade `json:"grade"`
	Task      string      `json:"task"`
	Worksheet string      `json:"worksheet"`
	Solved    bool        `json:"solved"`
	// Verdict is on the last move tried, and Refutation is there if that was wrong.
	Verdict    string       `json:"verdict"`
	Refutation *Explanation `json:"refutation,omitempty"`
}

func (n narrator) hint(v play.View) *Hint {
	if v.HintStep == play.NoHint {
		return nil
	} else if v.Hint == nil {
		return &Hint{Steps: []string{}}
	}
	steps := []string{n.words(v.Hint.Clue...), n.words(v.Hint.Offer...), n.words(v.Hint.Why.Phrases...)}
	if sequel := v.Hint.Why.Sequel; sequel != nil {
		steps = append(steps, n.words(sequel.Phrases...))
	}
	if int(v.HintStep) >= len(steps) {
		return &Hint{steps, v.Hint.Move}
	}
	return &Hint{Steps: steps[:v.HintStep]}
}

func (narrator) analysis(v play.View) *Analysis {
	if !v.Analysing {
		return nil
	}
	return &Analysis{v.Analysis.Value.String(), v.Analysis.Distance.Turns, List(v.Analysis.Stubborn()), v.Proving, v.Strayed()}
}

// explanation adds the words for how a line ends while that is what the board shows.
func (n narrator) explanation(e coach.Explanation, shown, drawn, ending play.Drawn) Explanation {
	switch {
	case e.Sequel == nil:
		return Explanation{Text: n.words(e.Phrases...), Drawn: drawn}
	case shown == ending:
		return Explanation{Text: n.words(e.Told()...), Drawn: drawn}
	}
	return Explanation{n.words(e.Phrases...), drawn, ending}
}

func (n narrator) review(v play.View) *Review {
	if v.Review == play.NoReview {
		return nil
	} else if !v.Reviewing.Ready {
		return &Review{Summary: n.words(game.Say("review.progress", "done", v.Reviewing.Done, "total", v.History.Len())), Bars: []Bar{}}
	}
	review := &Review{Ready: true, Summary: n.words(v.Reviewing.Moves.Summary()...), Bars: []Bar{}}
	for _, m := range v.Reviewing.Moves {
		leader := m.After.String()
		if winner, decided := map[game.Value]game.Player{game.Win: m.Player, game.Loss: m.Player.Opponent()}[m.After]; decided {
			leader = strconv.Itoa(int(winner))
		}
		review.Bars = append(review.Bars, Bar{m.Move, leader, m.Mistake()})
	}
	if m, found := v.Reviewed(); found {
		review.Moment = n.moment(v, m)
	}
	return review
}

func (n narrator) moment(v play.View, m coach.Reviewed) *Moment {
	retry := play.New(v.History.Prefix(v.At-1)).Against(engine.Perfect, m.Player)
	moment := &Moment{Explanations: []Explanation{}, Retry: retry.Link()}
	if m.Mistake() {
		moment.Verdict = n.words(m.Verdict(v.At))
		moment.Explanations = append(moment.Explanations, n.explanation(m.Fault, v.Drawn, play.Fault, play.FaultEnding))
	}
	if m.Better != "" {
		moment.Explanations = append(moment.Explanations, n.explanation(m.Remedy(), v.Drawn, play.Remedy, play.RemedyEnding))
	}
	return moment
}

func (n narrator) puzzle(v play.View) *Puzzle {
	if !v.Puzzle.Set {
		return nil
	}
	z := v.Posed()
	puzzle := &Puzzle{Grade: z.Grade, Task: n.words(z.Task()), Worksheet: play.LinkTo("worksheet", z.Record), Solved: v.Solved()}
	if v.Judgement != nil {
		puzzle.Verdict = n.words(v.Judgement.Verdict)
	}
	if v.Wrong != "" {
		puzzle.Refutation = new(n.explanation(v.Judgement.Refutation, v.Drawn, play.Fault, play.FaultEnding))
	}
	return puzzle
}
