//go:build linux

package browsers

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"
)

// timeout bounds each wait, so that a broken page fails the test and does not hang it.
const timeout = time.Minute

type object = map[string]any

// command is one of the W3C WebDriver standard, by its path over HTTP and its name in Marionette.
type command struct{ path, name string }

var (
	navigate       = command{"url", "WebDriver:Navigate"}
	executeScript  = command{"execute/sync", "WebDriver:ExecuteScript"}
	performActions = command{"actions", "WebDriver:PerformActions"}
)

// driver carries a command to a browser, and returns the value of its answer.
type driver func(c command, parameters object) (json.RawMessage, error)

// browser is a window on one server, for one test.
type browser struct {
	*testing.T
	driver driver
	server string
}

func (b browser) send(c command, parameters object) json.RawMessage {
	b.Helper()
	value, err := b.driver(c, parameters)
	if err != nil {
		b.Fatal(c.name, err)
	}
	return value
}

// open loads a link afresh.
func (b browser) open(link string) {
	b.Helper()
	b.send(navigate, object{"url": "about:blank"})
	b.send(navigate, object{"url": b.server + "/" + link})
}

func (b browser) eval(expression string, result any) {
	b.Helper()
	value := b.send(executeScript, object{"script": "return " + expression, "args": []any{}})
	if err := json.Unmarshal(value, result); err != nil {
		b.Fatalf("%s gave %s: %v", expression, value, err)
	}
}

func (b browser) until(condition string) {
	b.Helper()
	holds := func() (held bool) {
		b.eval("Boolean("+condition+")", &held)
		return held
	}
	if !eventually(holds) {
		var text string
		b.eval("document.body.innerText", &text)
		b.Fatalf("never %s; the page says:\n%s", condition, text)
	}
}

// click presses the mouse, once, on the middle of the element that an expression finds.
func (b browser) click(element string) {
	b.Helper()
	b.until(element)
	var at struct{ X, Y int }
	b.eval(fmt.Sprintf(`((e) => {
		e.scrollIntoView({block: "center", behavior: "instant"});
		const r = e.getBoundingClientRect();
		return {x: Math.round(r.x + r.width / 2), y: Math.round(r.y + r.height / 2)};
	})(%s)`, element), &at)
	b.send(performActions, object{"actions": []object{{
		"type": "pointer", "id": "mouse", "parameters": object{"pointerType": "mouse"},
		"actions": []object{
			{"type": "pointerMove", "x": at.X, "y": at.Y, "duration": 0},
			{"type": "pointerDown", "button": 0},
			{"type": "pointerUp", "button": 0},
		},
	}}})
}

func eventually(holds func() bool) bool {
	deadline := time.Now().Add(timeout)
	for !holds() {
		if time.Now().After(deadline) {
			return false
		}
		time.Sleep(20 * time.Millisecond)
	}
	return true
}

// start runs a program in English, with a home of its own. When the test ends, so do the program
// and its children.
func start(t *testing.T, program *exec.Cmd, environment ...string) {
	t.Helper()
	program.Env = append([]string{"HOME=" + t.TempDir(), "PATH=" + os.Getenv("PATH"), "LANG=C"}, environment...)
	program.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGTERM} // also if the test is killed
	if err := program.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		group := -program.Process.Pid
		_ = syscall.Kill(group, syscall.SIGTERM)
		_ = program.Wait()
		_ = syscall.Kill(group, syscall.SIGKILL)
	})
}
