package api

import (
	"slices"
	"strconv"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/coach"
	"tabuleiro/internal/course"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/play"
)

// Hint is the steps of a hint that have been given.
type Hint struct {
	// Steps is empty while the hint is being looked for.
	Steps []string `json:"steps"`
	// Move is set once there is no further step. Until then, the Explanation has only its Lesson.
	Move game.Move `json:"move"`
	Explanation
}

// Way leads to another screen.
type Way struct {
	Title string `json:"title"`
	Link  string `json:"link"`
}

// Analysis is what is proven of the position. The values of its moves are on the Board.
type Analysis struct {
	Value   string `json:"value"`
	Verdict string `json:"verdict"`
	// Strayed says that the moves being tried are not the game's.
	Strayed bool `json:"strayed"`
}

// Review is a game's review, or how far it has got.
type Review struct {
	Ready   bool   `json:"ready"`
	Summary string `json:"summary"`
	Bars    []Bar  `json:"bars"`
	// Key says how to read the bars.
	Key string `json:"key"`
	// Moment is for the move that led to the position shown.
	Moment *Moment `json:"moment,omitempty"`
}

// Bar is one move on a review's strip.
type Bar struct {
	Move game.Move `json:"move"`
	// Leader is who is winning after it: "1", "2", "draw" or "unknown".
	Leader  string `json:"leader"`
	Mistake bool   `json:"mistake"`
	// Eased says that it made a lost game simple for the winner.
	Eased bool `json:"eased"`
}

// Moment is what a review says of one move. Only a mistake, or a move that eased the win, has a verdict.
type Moment struct {
	Verdict string `json:"verdict"`
	// Explanations say why the move fails, and then what was better.
	Explanations []Explanation `json:"explanations"`
	// Drawn names the one of them that the board shows, if any.
	Drawn play.Drawn `json:"drawn"`
	// Retry leads to playing on from there, or from an earlier mistake, if the game was not over.
	Retry *Way `json:"retry,omitempty"`
}

// Explanation is some words that a drawing goes with.
type Explanation struct {
	// Text is two sentences at most, and More is the rest, to show on request.
	Text string `json:"text"`
	More string `json:"more"`
	// Drawn names the drawing.
	Drawn play.Drawn `json:"drawn"`
	// WhatIf is the link at which a win that it claims can be put to the test, and Lesson teaches its idea.
	WhatIf string `json:"whatIf"`
	Lesson *Way   `json:"lesson,omitempty"`
}

func (v teller) hint() *Hint {
	if v.HintStep == play.NoHint {
		return nil
	}
	if v.Hint == nil {
		return &Hint{Steps: []string{}}
	}
	why := v.explanation(v.Shown(), v.Hint.Why, "")
	steps := []string{v.words(v.Hint.Clue...), v.words(v.Hint.Offer...), why.Text}
	if v.HintStep == play.HintReason {
		return &Hint{steps, v.Hint.Move, why}
	}
	return &Hint{Steps: steps[:v.HintStep], Explanation: Explanation{Lesson: why.Lesson}}
}

func (v teller) analysis() *Analysis {
	if !v.Analysing() {
		return nil
	}
	verdict := v.words(verdictOf(v.Analysis, v.Position())...)
	return &Analysis{Value: v.Analysis.Value.String(), Verdict: verdict, Strayed: v.Strayed()}
}

var verdicts = map[game.Value]string{
	game.Win: "page.proven_win", game.Draw: "page.proven_draw", game.Loss: "page.proven_loss",
}

// verdictOf says what is proven of a position, or how it has ended.
func verdictOf(a play.Analysis, p game.Position) (phrases []game.Phrase) {
	if p.Outcome().Over {
		return p.Ending()
	}
	if a.Value != game.Unknown {
		phrases = append(phrases, game.Say(verdicts[a.Value], "player", p.Turn(), "other", p.Turn().Opponent()))
	}
	if a.Distance.Turns > 0 {
		winner := coach.WinnerOf(p.Turn(), a.Value)
		phrases = append(phrases, game.Say("value.wins_in", "player", winner, "count", a.Distance.Turns))
	}
	if stubborn := a.Stubborn(); len(stubborn) > 0 {
		phrases = append(phrases, game.Say("value.stubborn", "moves", stubborn))
	}
	switch {
	case !slices.ContainsFunc(p.Moves(), func(move game.Move) bool { return a.Moves[move] == game.Unknown }):
		return phrases
	case a.Proving:
		return append(phrases, game.Say("page.proving"))
	}
	return append(phrases, game.Say("page.not_proven"))
}

// explanation words one of the position at the end of a history. Its links lead back to the view.
func (v teller) explanation(from record.Record, e coach.Explanation, drawn play.Drawn) Explanation {
	told := Explanation{Text: v.words(e.Brief()...), More: v.words(e.More()...), Drawn: drawn}
	if doubt, claimed := play.Doubt(from, e); claimed && !play.In[play.WhatIf](v.State) {
		doubt.Back = v.Link()
		told.WhatIf = doubt.Link()
	}
	told.Lesson = v.lessonOn(e.Kind)
	return told
}

// lessonOn is the way to the lesson that teaches an idea. It is nil if none does, or the user is in a lesson.
func (v teller) lessonOn(idea string) *Way {
	lesson, taught := course.Teaching(v.game, idea)
	if !taught || play.In[play.Lesson](v.State) {
		return nil
	}
	first := play.Learning(lesson, 1)
	first.Back = v.Link()
	return &Way{v.words(lesson.Title()), first.Link()}
}

func (v teller) review() *Review {
	if !v.Reviewing.Ready {
		progress := game.Say("review.progress", "done", v.Reviewing.Done, "total", v.History.Len())
		return &Review{Summary: v.words(progress), Bars: []Bar{}}
	}
	review := &Review{Ready: true, Summary: v.words(v.Reviewing.Moves.Summary()...)}
	review.Key = v.words(game.Say("page.strip_key", "first", game.First, "second", game.Second))
	review.Bars = lists.Map(v.Reviewing.Moves, barOf)
	if m, found := v.Reviewed(); found {
		review.Moment = v.moment(m)
	}
	return review
}

func barOf(m coach.Reviewed) Bar {
	leader := m.After.String()
	if winner := coach.WinnerOf(m.Player, m.After); winner != game.Nobody {
		leader = strconv.Itoa(int(winner))
	}
	return Bar{m.Move, leader, m.Mistake(), m.Eased}
}

func (v teller) moment(m coach.Reviewed) *Moment {
	mode, _ := v.Mode.(play.Review)
	moment := &Moment{Explanations: []Explanation{}, Drawn: mode.Drawn}
	from := v.History.Prefix(v.At - 1)
	verdict := m.Heading(v.At)
	if retry, possible := v.Retry(); possible {
		moment.Retry = &Way{v.say.Text("page.try_again"), retry.Link()}
		if retry.At < from.Len() {
			moment.Retry.Title = v.say.Text("page.try_from", "number", retry.At+1)
			verdict = []game.Phrase{m.Verdict(v.At), game.Say("review.lost_earlier", "number", retry.At+1)}
		}
	}
	if m.Mistake() || m.Eased {
		moment.Verdict = v.words(verdict...)
		moment.Explanations = append(moment.Explanations, v.explanation(from, m.Fault, play.Fault))
	}
	if m.Better != "" {
		moment.Explanations = append(moment.Explanations, v.explanation(from, m.Remedy(), play.Remedy))
	}
	return moment
}
