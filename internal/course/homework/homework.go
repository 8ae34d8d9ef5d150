// Package homework is what a teacher sets and what a pupil sends back. Each is a link that holds
// all of it, so neither needs a server. docs/formats.md describes both, and they must stay readable.
package homework

import (
	"fmt"
	"hash/crc32"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/coach"
	"tabuleiro/internal/course"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/games"
)

// Causes for refusing homework or a result.
const (
	ErrDamaged fault.Code = "homework.damaged"
	ErrNewer   fault.Code = "homework.newer"
	ErrSize    fault.Code = "homework.bad_size"
	ErrLong    fault.Code = "homework.too_long"
)

const (
	version = 1
	// MostTasks is more than anybody should set.
	MostTasks = 30
	// LongestText is for a title or a name, in characters.
	LongestText = 60
)

// Task is a lesson, a level to beat, or else a puzzle.
type Task struct {
	Lesson *course.Lesson
	Level  engine.Level
	// Start is the puzzle's position, or the empty board of the level. Limit is as in a coach.Puzzle.
	Start record.Record
	Limit int
}

// LessonTask is that of a lesson, named by its ID.
func LessonTask(id string) (Task, error) {
	lesson, err := course.Find(id)
	return Task{Lesson: &lesson}, err
}

// LevelTask is that of beating a level in a game.
func LevelTask(gameName, levelName string) (Task, error) {
	g, err := games.Parse(gameName)
	if err != nil {
		return Task{}, err
	}
	level, err := engine.ParseLevel(levelName)
	return Task{Start: record.New(g.Start()), Level: level}, err
}

// Parts is how many things the task has to do: a lesson's steps, or else one.
func (t Task) Parts() int {
	if t.Lesson != nil {
		return len(t.Lesson.Steps)
	}
	return 1
}

// Puzzle is one of the task's parts, counted from 1. Only a lesson's have a goal.
func (t Task) Puzzle(part int) coach.Puzzle {
	if t.Lesson != nil {
		return t.Lesson.Puzzle(part)
	}
	return coach.Puzzle{Record: t.Start, Limit: t.Limit}
}

func (t Task) String() string {
	switch {
	case t.Lesson != nil:
		return "l." + t.Lesson.ID
	case t.Level != "":
		return fmt.Sprintf("b.%s.%s", t.Start.Game().Name(), t.Level)
	}
	return fmt.Sprintf("p%d.%s.%s", t.Limit, t.Start.Game().Name(), Pack(t.Start, 0))
}

// parseTask undoes Task.String.
func parseTask(text string) (Task, error) {
	fields := strings.Split(text, ".")
	kind := fields[0]
	switch {
	case kind == "l" && len(fields) == 2:
		return LessonTask(fields[1])
	case len(fields) != 3:
		return Task{}, ErrDamaged
	case kind == "b":
		return LevelTask(fields[1], fields[2])
	}
	g, err := games.Parse(fields[1])
	if err != nil {
		return Task{}, err
	}
	limit := slices.Index([]string{"p0", "p1"}, kind)
	start, legal := unpack(record.New(g.Start()), fields[2])
	if limit < 0 || !legal || start.Position().Outcome().Over {
		return Task{}, ErrDamaged
	}
	return Task{Start: start, Limit: limit}, nil
}

// Homework is some tasks.
type Homework struct {
	Title string
	Tasks []Task
	// Set tells it from other homework with the same title and tasks, such as last week's. It may be empty.
	Set string
}

var validSet = lazy.Regexp(`^[0-9a-z]{0,13}$`)

// Validate refuses homework that is empty or too large.
func (h Homework) Validate() error {
	if len(h.Tasks) == 0 || len(h.Tasks) > MostTasks {
		return ErrSize.With("most", MostTasks)
	}
	if !validSet().MatchString(h.Set) {
		return ErrDamaged
	}
	return CheckText(h.Title)
}

// CheckText refuses a title or a name that is too long.
func CheckText(text string) error {
	if utf8.RuneCountInString(text) > LongestText {
		return ErrLong.With("most", LongestText)
	}
	return nil
}

func (h Homework) fields() url.Values {
	tasks := lists.Map(h.Tasks, Task.String)
	return url.Values{"title": {h.Title}, "set": {h.Set}, "tasks": {strings.Join(tasks, ",")}}
}

// ID tells one homework from another.
func (h Homework) ID() string { return sumOf(h.fields()) + h.Set }

// Link is the part of the page's address that holds the homework.
func (h Homework) Link() string { return linkOf("homework", h.fields()) }

// Parse reads the homework in a link, or in a whole address.
func Parse(link string) (h Homework, err error) {
	fields := fieldsOf(link)
	if written, _ := strconv.Atoi(fields.Get("v")); written > version {
		return Homework{}, ErrNewer
	}
	sum := strings.TrimRight(fields.Get("sum"), ".,;!?) ") // a chat may add its sentence's end
	if sum != sumOf(fields) {
		return Homework{}, ErrDamaged
	}
	texts := strings.Split(fields.Get("tasks"), ",")
	h = Homework{Title: fields.Get("title"), Tasks: make([]Task, len(texts)), Set: fields.Get("set")}
	if err := h.Validate(); err != nil {
		return Homework{}, err
	}
	h.Tasks, err = lists.TryMap(texts, parseTask)
	return h, err
}

// summed has the fields that a link's sum covers. "set" is not among them, so that a page from before it was added
// still opens the link.
var summed = []string{"title", "name", "tasks", "work"}

// sumOf catches a link that was cut or mistyped. It is no signature.
func sumOf(fields url.Values) string {
	sum := crc32.NewIEEE()
	for _, name := range summed {
		fmt.Fprintln(sum, fields.Get(name))
	}
	return strconv.FormatUint(uint64(sum.Sum32()), 36)
}

var readable = strings.NewReplacer("%2C", ",", "%3A", ":")

func linkOf(screen string, fields url.Values) string {
	link := fmt.Sprintf("#/%s?v=%d", screen, version)
	for _, name := range slices.Concat([]string{"set"}, summed) {
		if value := fields.Get(name); value != "" {
			link += "&" + name + "=" + readable.Replace(url.QueryEscape(value))
		}
	}
	return link + "&sum=" + sumOf(fields)
}

func fieldsOf(link string) url.Values {
	_, route, _ := strings.Cut(link, "#/")
	_, query, _ := strings.Cut(route, "?")
	fields, _ := url.ParseQuery(query)
	return fields
}
