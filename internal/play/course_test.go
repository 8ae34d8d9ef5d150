package play_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/course"
	"tabuleiro/internal/course/homework"
	"tabuleiro/internal/course/progress"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/play"
	"tabuleiro/internal/solver"
)

func pupilsFlow() play.Flow {
	flow := newFlow(1)
	flow.Pupil, flow.Today = progress.New(), "2026-03-02"
	return flow
}

var resume, next = play.Action{Kind: play.Resume}, play.Action{Kind: play.NextPuzzle}

// tries lists what comes of each move of a task: those that are accepted, and those that are not.
func tries(t *testing.T, s play.State) (right, wrong []game.Move) {
	c := coach.Coach{Solver: gametest.Solver(t, s.Game(), solver.Options{})}
	for _, move := range s.Position().Moves() {
		if c.Judge(t.Context(), s.Posed(), s.Position(), move).Wrong {
			wrong = append(wrong, move)
		} else {
			right = append(right, move)
		}
	}
	return right, wrong
}

func solve(t *testing.T, flow play.Flow, v play.View) play.View {
	for !v.Solved() {
		right, _ := tries(t, v.State)
		v = do(t, flow, v.State, play.Action{Kind: play.Move, Move: right[0]})
	}
	return v
}

func TestAPupilGoesThroughEveryLesson(t *testing.T) {
	for _, track := range course.Tracks {
		t.Run(track.Family, func(t *testing.T) {
			t.Parallel()
			flow := pupilsFlow()
			v := do(t, flow, play.Learning(track.Lessons[0], 1), resume)
			for play.In[play.Lesson](v.State) {
				_, wrong := tries(t, v.State)
				for _, move := range wrong {
					shown, _ := do(t, flow, v.State, play.Action{Kind: play.Move, Move: move}).Imagined()
					if shown == nil {
						t.Errorf("%s: %s is not shown failing", v.Link(), move)
					}
				}
				v = do(t, flow, solve(t, flow, v).State, next)
			}
			step := flow.Pupil.Next(flow.Today)
			if step.Stop.Level != engine.Random || step.Track.Family != track.Family {
				t.Errorf("after the lessons comes %+v", step)
			}
		})
	}
}

func TestAMissedPuzzleComesBackAndSolvedOnesRaiseTheGrade(t *testing.T) {
	flow := pupilsFlow()
	v := do(t, flow, parse(t, "#/puzzle?game=rastros:6&grade=mine&seed=1"), resume)
	missed := v.Position()
	_, wrong := tries(t, v.State)
	v = do(t, flow, v.State, play.Action{Kind: play.Move, Move: wrong[0]})
	var returns []int
	for i := 1; i <= 6; i++ {
		if v = do(t, flow, v.State, next); v.Position() == missed && v.Mode.(play.Puzzle).Returned {
			returns = append(returns, i)
		}
		v = solve(t, flow, v)
	}
	if !slices.Equal(returns, []int{4}) || flow.Pupil.Grade("rastros") != coach.Medium {
		t.Errorf("it came back as number %v, and the grade is %s", returns, flow.Pupil.Grade("rastros"))
	}
}

// busyOnce refuses the first work, as a server under load may.
type busyOnce struct {
	play.Workers
	refused bool
}

func (w *busyOnce) Coach(
	ctx context.Context, urgency play.Urgency, g game.Game, work func(context.Context, *coach.Coach) error,
) error {
	if !w.refused {
		w.refused = true
		return errors.New("busy")
	}
	return w.Workers.Coach(ctx, urgency, g, work)
}

func TestAMissedPuzzleIsDroppedOnlyIfItsLinkIsNoPuzzle(t *testing.T) {
	for _, c := range []struct {
		link string
		busy bool
		kept int
	}{
		{"#/puzzle?game=velha&moves=b2,b1", true, 1},
		{"#/puzzle?game=velha&moves=b2,b1,a1", false, 0},
		{"#/puzzle?game=velha&moves=b2,a1,b1,a2,b3", false, 0},
		{"#/puzzle?game=nothing", false, 0},
		{"#/play?game=velha", false, 0},
	} {
		flow := pupilsFlow()
		flow.Adviser.Workers = &busyOnce{flow.Adviser.Workers, !c.busy}
		flow.Pupil.Record(progress.Deed{Kind: progress.Erred, Game: "velha", Link: c.link})
		do(t, flow, parse(t, "#/puzzle?game=velha&grade=mine&seed=1"), resume)
		if len(flow.Pupil.Returns) != c.kept {
			t.Errorf("%s leaves %v to come back", c.link, flow.Pupil.Returns)
		}
	}
}

func TestAPupilWhoMissesEveryPuzzleStillGetsNewOnes(t *testing.T) {
	flow := pupilsFlow()
	v := do(t, flow, parse(t, "#/puzzle?game=rastros:6&grade=mine&seed=1"), resume)
	var returns []int
	for i := 1; i <= 9; i++ {
		_, wrong := tries(t, v.State)
		v = do(t, flow, v.State, play.Action{Kind: play.Move, Move: wrong[0]})
		v = do(t, flow, v.State, next)
		if v.Mode.(play.Puzzle).Returned {
			returns = append(returns, i)
		}
	}
	if !slices.Equal(returns, []int{4, 6, 8}) {
		t.Errorf("the puzzles that came back were numbers %v", returns)
	}
}

func TestAMistakeFromALostGameBecomesAPuzzle(t *testing.T) {
	flow := pupilsFlow()
	do(t, flow, parse(t, "#/play?game=velha&moves=b2,a1,c3,a3&vs=club"), play.Action{Kind: play.Move, Move: "c1"})
	flow.Today = "2026-03-09"
	v := do(t, flow, parse(t, "#/puzzle?game=velha&grade=mine&seed=1"), resume)
	if game.Join(v.History.Moves(), " ") != "b2 a1 c3 a3" || !v.Mode.(play.Puzzle).Returned {
		t.Errorf("got %s", v.Link())
	}
}

func TestTryingAgainKeepsTheSideAndTheLevel(t *testing.T) {
	for _, side := range []string{"1", "2"} {
		v := do(
			t,
			newFlow(1),
			parse(t, "#/play?game=velha&moves=b2,b1,a1,c3,a3,a2,c1&vs=club&side="+side),
			play.Action{Kind: play.OpenReview},
		)
		retry, possible := v.Retry()
		if !possible || !strings.HasSuffix(retry.Link(), "&vs=club&side="+side+"&chance=1") {
			t.Errorf("side %s tries again at %s", side, retry.Link())
		}
	}
}

func TestAHintInALessonAgreesWithThatLesson(t *testing.T) {
	flow := pupilsFlow()
	for _, track := range course.Tracks {
		for _, lesson := range track.Lessons {
			for i, step := range lesson.Steps {
				for _, flow.FinishedLessons = range [][]string{nil, track.IDs()} {
					if step.IsExercise() {
						checkHints(t, flow, lesson, do(t, flow, play.Learning(lesson, i+1), resume))
					}
				}
			}
		}
	}
}

func TestAStepThatPractisesARuleHasAHintAndSaysWhyAMoveLoses(t *testing.T) {
	flow := pupilsFlow()
	// The first three share a position.
	for _, c := range [][3]string{
		{"traits&step=1", "blsf", "coach.some_fit"},
		{"traits&step=2", "bdcf", "coach.some_fit"},
		{"traits&step=3", "tlse", "coach.some_fit"},
		{"moving&step=1", "d4", "coach.all_fit"},
		{"moving&step=3", "a4", "coach.one_way"},
	} {
		hint := do(t, flow, parse(t, "#/lesson?id="+c[0]), play.Action{Kind: play.Hint}).Hint
		if string(hint.Move) != c[1] || hint.Clue[0].ID != c[2] {
			t.Errorf("%s has the hint %+v", c[0], hint)
		}
	}
	v := do(t, flow, parse(t, "#/lesson?id=safe&step=1"), play.Action{Kind: play.Move, Move: "tdcf"})
	if told := v.Judgement.Refutation; told.Kind != "deadly" || len(told.Drawing.Cells) != 4 {
		t.Errorf("an unsafe piece is refuted with %+v", told)
	}
}

// checkHints solves a step by its hints. The first must be of the lesson's ideas, and each must follow the dominoes.
func checkHints(t *testing.T, flow play.Flow, lesson course.Lesson, v play.View) {
	for first := true; !v.Solved(); first = false {
		flow.Pupil = progress.New()
		hint := do(t, flow, v.State, play.Action{Kind: play.Hint}).Hint
		onTopic := slices.Contains(slices.Concat(lesson.Ideas, lesson.Teaches), hint.Why.Kind)
		if first && (!onTopic || hint.Clue[1].ID == "clue.none") {
			t.Errorf("%s: the hint is %+v", v.Link(), hint)
		}
		ends := game.After(v.Position(), hint.Move).Outcome().Over
		if laid := v.Dominoes(); laid != nil && !ends && hint.Move != laid.AnswerTo(v.Shown()) {
			t.Errorf("%s: %s leaves the dominoes %v", v.Link(), hint.Move, laid)
		}
		v = do(t, flow, v.State, play.Action{Kind: play.Move, Move: hint.Move})
		if v.Refuting() {
			t.Fatalf("%s refuses the hint's move", v.Link())
		}
	}
}

func TestATaskHasOneFirstTryHoweverOftenItIsOpened(t *testing.T) {
	const bare = "#/puzzle?game=velha&moves=b2,b1,a1,c3"
	hint := play.Action{Kind: play.Hint}
	for _, link := range []string{bare, bare + "&goal=win&grade=easy", "#/lesson?id=lines&step=1"} {
		for _, hints := range []int{0, 2} {
			flow, s := pupilsFlow(), parse(t, link)
			set := homework.Homework{Tasks: []homework.Task{{Start: s.History}}}
			if lesson, is := s.Mode.(play.Lesson); is {
				set.Tasks[0] = homework.Task{Lesson: &lesson.Of}
			}
			flow.Pupil.Assign(set)
			for range hints {
				do(t, flow, s, hint)
			}
			solve(t, flow, do(t, flow, s, resume))
			solve(t, flow, do(t, flow, s, resume))

			var got, want progress.Tally
			for _, tally := range flow.Pupil.Themes {
				got = progress.Tally{Solved: got.Solved + tally.Solved, Missed: got.Missed + tally.Missed}
			}
			if play.In[play.Puzzle](s) {
				want = progress.Tally{Solved: 1 - hints/2, Missed: hints / 2}
			}
			helped := strings.HasPrefix(flow.Pupil.Assign(set).At(0, 1), "-")
			if got != want || len(flow.Pupil.Returns) != want.Missed || helped != (hints > 0) {
				t.Errorf("%s after %d hints leaves %s", link, hints, flow.Pupil)
			}
		}
	}
}
