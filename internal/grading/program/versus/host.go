package versus

import (
	"encoding/base64"
	"strconv"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/grading/program"
	"tabuleiro/internal/runner/process"
)

// This file talks to Host.java. A request is a line of fields with tabs between them:
//
//	main SIZE                              runs the program
//	call SIZE NAMES BOARD ARGUMENT...      calls a method
//	resume SIZE NAMES BOARD ARGUMENT...    calls one with the static fields that the last run left
//	type LINE                              answers a run that waits
//
// A reply is a line of the mark, a state, whether the method has the assignment's parameters, and then
// in base 64 what was printed, what was returned or thrown, and the board.

const (
	errThrew   fault.Code = "program.threw"
	errFlooded fault.Code = "program.flooded"
)

const replyMark = "@tabuleiro "

// The states of a reply that the checks tell apart.
const (
	stateDone    = "done"
	stateWaiting = "waiting"
	stateThrew   = "threw"
	stateFlooded = "flooded"
	stateMissing = "missing"
	stateUnfit   = "unfit"
)

// host is the stage of a Java program.
type host struct {
	*connection
	hosted
	// last is the latest reply in full.
	last answer
}

// answer is a reply of the host's.
type answer struct {
	reply
	state              string
	hasAskedParameters bool
	// printed says that there was output, even if only the codes that clear a screen.
	printed      bool
	value, board string
}

func (h *host) start(size int) reply { return h.begin("main", strconv.Itoa(size)).reply }

func (h *host) enter(line string) reply { return h.ask("type", line).reply }

// begin asks for a new run.
func (h *host) begin(request ...string) answer {
	if h.session != nil {
		wasWaiting := h.last.waiting
		got := h.ask(request...)
		// A run that catches everything does not let go, and takes the host down with it.
		if h.session != nil || !wasWaiting {
			return got
		}
	}
	h.open(h.command, process.Typing{})
	if h.session != nil {
		// This has no limit of its own, so that the JVM has the whole of a run's time in which to start.
		_, _ = h.session.In.Write([]byte(strings.Join(request, "\t") + "\n"))
	}
	return h.next()
}

func (h *host) ask(request ...string) answer {
	h.send(strings.Join(request, "\t"))
	return h.next()
}

func (h *host) next() answer {
	const fieldCount = 6
	line, fault := h.receive(func(line string) bool {
		return strings.HasPrefix(line, replyMark) && strings.Count(line, " ") == fieldCount-1
	})
	h.last = answer{reply: reply{fault: fault}, hasAskedParameters: true}
	if line != "" {
		h.last = parseAnswer(strings.Split(line, " "))
	}
	return h.last
}

func parseAnswer(fields []string) answer {
	decode := func(field string) []byte {
		data, _ := base64.StdEncoding.DecodeString(field)
		return data
	}
	a := answer{
		reply:              reply{text: program.Readable(decode(fields[3])), waiting: fields[1] == stateWaiting},
		state:              fields[1],
		hasAskedParameters: fields[2] == "true",
		printed:            fields[3] != "",
		value:              string(decode(fields[4])),
		board:              string(decode(fields[5])),
	}
	switch a.state {
	case stateThrew, stateUnfit:
		a.fault = errThrew.With("exception", shorten(a.value))
	case stateFlooded:
		a.fault = errFlooded
	}
	return a
}

// shorten makes a program's own text fit for a sentence.
func shorten(text string) string {
	const longest = 200
	if letters := []rune(text); len(letters) > longest {
		text = string(letters[:longest/2]) + "…" + string(letters[len(letters)-longest/2:])
	}
	return fault.Escape(text)
}
