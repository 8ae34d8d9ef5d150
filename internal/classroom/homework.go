package classroom

import (
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/course/homework"
	"tabuleiro/internal/course/progress"
)

// This file sets a class's homework, and takes its results in. A pupil's record keeps every result that it is
// given, and counts the best of each homework. So a result that is moved leaves the record as it was before.

// Causes that concern homework.
const (
	ErrMuchHomework fault.Code = "club.much_homework"
	ErrNoResult     fault.Code = "club.no_result"
)

const (
	mostHomework = 200
	// waitingHomework is how many of a class's latest a pupil who signs in is given.
	waitingHomework = 10
)

// Assignment is homework that was set for a class.
type Assignment struct {
	Link string       `json:"link"`
	Day  progress.Day `json:"day"`
}

// Waiting has the links of the homework that the class's pupils are given.
func (c Class) Waiting() []string {
	links := []string{}
	for _, set := range c.Homework[max(len(c.Homework)-waitingHomework, 0):] {
		links = append(links, set.Link)
	}
	return links
}

// SetHomeworkRequest has the homework in a Link, which is to be Set for a Class or else withdrawn.
type SetHomeworkRequest struct {
	Class, Link string
	Set         bool
}

// SetHomework gives a class homework, or withdraws it. What pupils did of it stays in their records.
func (h *Hall) SetHomework(request SetHomeworkRequest) error {
	work, err := homework.Parse(request.Link)
	if err != nil {
		return err
	}
	return h.transactAlone(func(t *transaction) error {
		class, err := t.editClub().Class(request.Class)
		if err != nil {
			return err
		}
		isIt := func(a Assignment) bool { return a.Link == work.Link() }
		switch {
		case !request.Set:
			class.Homework = slices.DeleteFunc(class.Homework, isIt)
		case len(class.Homework) >= mostHomework:
			return ErrMuchHomework.With("most", mostHomework)
		case !slices.ContainsFunc(class.Homework, isIt):
			class.Homework = append(class.Homework, Assignment{Link: work.Link(), Day: DayOf(t.now())})
		}
		return nil
	})
}

// resultLine is the line for a homework's result, as its pupil tells it. Its link leaves their name out.
func resultLine(pupil, source string, r homework.Result, day progress.Day) Work {
	r.Name = ""
	return Work{
		Pupil: pupil, Key: r.ID() + "/" + source, Day: day, Kind: HandedIn,
		Title: r.Title, Link: r.Link(), Tasks: len(r.Tasks), Done: r.Work.Finished(r.Homework),
	}
}

// PastedLine is the line for a result that came as a link. Its Key is the same in anybody's record.
func PastedLine(r homework.Result, day progress.Day) Work {
	return resultLine("", idFor(r.Link()), r, day)
}

// Homework is the ID of the one that a line is a result of.
func (w Work) Homework() string {
	id, _, _ := strings.Cut(w.Key, "/")
	return id
}

// Marked is a result's line with what its replay found.
func (w Work) Marked(marks [][]homework.Mark) Work {
	w.Marks = append([][]homework.Mark{}, marks...)
	w.Done, w.False = 0, 0
	for _, task := range marks {
		if slices.Contains(task, homework.False) {
			w.False++
		} else if !slices.Contains(task, homework.NotDone) {
			w.Done++
		}
	}
	return w
}

// Holders lists the pupils whose records have a line with a key.
func (h *Hall) Holders(key string) ([]string, error) {
	lines, err := h.Work(WorkQuery{Key: key})
	return lists.Map(lines, func(line Work) string { return line.Pupil }), err
}

// HandIn adds results to their pupils' records. One that is there already keeps its day.
func (h *Hall) HandIn(lines []Work) error {
	return h.transactAlone(func(t *transaction) error {
		for _, line := range lines {
			if _, _, err := t.club().Pupil(line.Pupil); err != nil {
				return err
			}
			holders, err := t.Holders(line.Key)
			if err != nil {
				return err
			}
			if !slices.Contains(holders, line.Pupil) {
				t.change.Work = append(t.change.Work, line)
			}
		}
		return nil
	})
}

// MoveResultRequest has the Key of a result, and the IDs of two pupils.
type MoveResultRequest struct{ Key, From, To string }

// MoveResult takes a result out of one pupil's record, and puts it in another's, or in none.
func (h *Hall) MoveResult(request MoveResultRequest) error {
	key, from, to := request.Key, request.From, request.To
	return h.transactAlone(func(t *transaction) error {
		if _, _, err := t.club().Pupil(to); to != "" && err != nil {
			return err
		}
		lines, err := t.Work(WorkQuery{Pupil: from, Key: key})
		if err != nil {
			return err
		}
		if from == "" || key == "" || len(lines) == 0 || lines[0].Kind != HandedIn {
			return ErrNoResult
		}
		moved := lines[0]
		t.change.RemovedWork = []Work{moved}
		if to == "" {
			return nil
		}
		// Only a pasted result's key says which it is. Any other could replace one of its new pupil's own.
		if !strings.Contains(key, "/") || strings.HasSuffix(key, "/"+signedIn) {
			moved.Key = moved.Homework() + "/" + idFor(moved.Link)
		}
		moved.Pupil = to
		t.change.Work = []Work{moved}
		return nil
	})
}

// NoteMarks keeps what the replay of a result found, unless that result has changed or gone meanwhile.
func (h *Hall) NoteMarks(line Work, marks [][]homework.Mark) error {
	return h.transactAlone(func(t *transaction) error {
		stored, err := t.Work(WorkQuery{Pupil: line.Pupil, Key: line.Key})
		if len(stored) == 1 && stored[0].Link == line.Link {
			t.change.Work = []Work{stored[0].Marked(marks)}
		}
		return err
	})
}

// bestResults leaves one result of each homework among some lines: the latest of those with most done.
func bestResults(lines []Work) []Work {
	best := map[string]Work{}
	for _, line := range lines {
		if line.Kind == HandedIn && line.Done >= best[line.Homework()].Done {
			best[line.Homework()] = line
		}
	}
	return slices.DeleteFunc(lines, func(line Work) bool {
		return line.Kind == HandedIn && best[line.Homework()].Key != line.Key
	})
}

// credit adds the steps and puzzles of a replayed result to some progress, and returns a line for each that was
// not there. Those that were done while signed in are there already. A result that version 2 of the database took in
// has no source in its key, and leaves its record as it was.
func credit(p *progress.Progress, line Work) (more []Work) {
	result, err := homework.ParseResult(line.Link)
	if err != nil || line.Key == line.Homework() || len(line.Marks) != len(result.Tasks) {
		return nil
	}
	signedInWork := p.Assign(result.Homework)
	for number, task := range result.Tasks {
		for i, mark := range line.Marks[number] {
			deed, counts := deedOf(task, i+1, mark)
			known := signedInWork.At(number, i+1) != "" || slices.Contains(p.Lessons[deed.Lesson], deed.Step)
			if !counts || known {
				continue
			}
			p.Record(deed)
			kind := kindsOfWork[deed.Kind]
			more = append(more, Work{Pupil: line.Pupil, Day: line.Day, Kind: kind, Theme: deed.Lesson})
		}
	}
	return more
}

// deedOf is what a mark for a part of a task amounts to, if anything. As in class, a puzzle with help is a miss.
func deedOf(task homework.Task, part int, mark homework.Mark) (_ progress.Deed, counts bool) {
	deed := progress.Deed{Game: task.Puzzle(part).Game().Name()}
	switch {
	case task.Lesson != nil:
		deed.Kind, deed.Lesson, deed.Step = progress.Learnt, task.Lesson.ID, part
	case task.Level != "":
		deed.Kind, deed.Level = progress.Beat, task.Level
	case mark == homework.Helped:
		deed.Kind = progress.Missed
	default:
		deed.Kind = progress.Solved
	}
	return deed, mark == homework.Done || mark == homework.Helped
}
