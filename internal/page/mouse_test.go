package page_test

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/chromedp/cdproto/input"
)

// aim waits for the element that a script finds and for the page's last action to be answered,
// and returns the element's centre.
func (d *device) aim(element string) (at point) {
	d.Helper()
	const centre = `((e) => {
		if (!e || document.querySelector("[aria-busy]")) return "";
		e.scrollIntoView({block: "nearest", inline: "nearest"});
		const r = e.getBoundingClientRect();
		return [r.x + r.width/2, r.y + r.height/2];
	})(%s)`
	_, _ = fmt.Sscanf(d.until(fmt.Sprintf(centre, element)), "%g,%g", &at.x, &at.y)
	return at
}

const (
	pressed  = input.DispatchMouseEventTypeMousePressed
	released = input.DispatchMouseEventTypeMouseReleased
)

type point struct{ x, y float64 }

// tap clicks on a point a number of times in quick succession. It first lets enough time pass
// that it makes no double tap with the last.
func (d *device) tap(at point, times int) {
	d.Helper()
	if math.Hypot(at.x-d.tapped.x, at.y-d.tapped.y) < 30 {
		d.skipped += max(0, time.Until(d.tappedAt.Add(500*time.Millisecond)))
	}
	// The taps carry their own times, so a slow machine does not part them.
	first := time.Now()
	for i := range times {
		d.mouse(pressed, at, first.Add(time.Duration(i)*time.Millisecond))
		d.mouse(released, at, first.Add(time.Duration(i)*time.Millisecond))
		if i < times-1 {
			time.Sleep(120 * time.Millisecond)
		}
	}
	d.tapped, d.tappedAt = at, time.Now()
}

func (d *device) mouse(kind input.DispatchMouseEventType, at point, when time.Time) {
	d.Helper()
	command(d, input.DispatchMouseEvent, input.DispatchMouseEventParams{
		Type: kind, X: at.x, Y: at.y, Button: "left", ClickCount: 1,
		Timestamp: input.TimeSinceEpoch(when.Add(d.skipped).UnixMicro()) / 1e6,
	})
}

func (d *device) clickOn(element string) {
	d.Helper()
	d.tap(d.aim(element), 1)
}

func control(text string) string {
	return fmt.Sprintf(`[...document.querySelectorAll("button, a, a h2, summary, label")].find((e) =>
		e.offsetParent && e.ariaDisabled !== "true" && e.innerText.trim().startsWith(%q))`, text)
}

// press clicks the control that starts with a text.
func (d *device) press(text string) {
	d.Helper()
	d.clickOn(control(text))
}

// enter gives a value to the field or the menu that a selector finds.
func (d *device) enter(selector, value string) {
	d.Helper()
	d.setValue(fmt.Sprintf("document.querySelector(%q)", selector), value)
}

// setValue waits for the field that a script finds, and fills it with the events that typing or choosing causes.
func (d *device) setValue(field, value string) {
	d.Helper()
	d.until(fmt.Sprintf(`((field) => {
		if (!field) return false;
		field.value = %q;
		for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, {bubbles: true}));
		return true;
	})(%s)`, value, field))
}

func legal(move string) string {
	return fmt.Sprintf(`document.querySelector('.live:not(:has(.pending)) .legal[data-move="%s"]')`, move)
}

func (d *device) play(moves string) {
	d.Helper()
	for move := range strings.FieldsSeq(moves) {
		d.clickOn(legal(move))
	}
}
