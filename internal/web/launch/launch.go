// Package launch starts the server on a user's machine: it opens the rooms, says where the server
// can be reached, and opens the browser.
package launch

import (
	"context"
	"fmt"
	"io"

	"github.com/pkg/browser"

	"tabuleiro/internal/api/club"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/web"
)

// Job is one run of the server.
type Job struct {
	// Address is where to listen. With none, LAN chooses the whole network over this machine alone.
	Address string
	LAN     bool
	// Data is the folder of the rooms. With none, it is where the system keeps a user's data.
	Data string
	// Public is the address of the school's static page, if it has one.
	Public string
	// NoOpen leaves the browser closed.
	NoOpen bool

	// Print shows lines to the user, among them those that QRCode draws.
	Print  func(lines ...string)
	QRCode func(text string) []string
	ErrOut io.Writer
	Say    *i18n.Printer
}

// Run serves until ctx ends. If the rooms cannot be opened it goes on without them, unless LAN or
// Data shows that they are wanted.
func (j Job) Run(ctx context.Context) error {
	listener, err := web.Listen(j.Address, j.LAN)
	if err != nil {
		return err
	}
	defer listener.Close()
	service := club.Service{Public: j.Public, Addresses: listener.Addresses}
	service.Hall, service.NoHall = j.openHall()
	if service.NoHall != nil && (j.LAN || j.Data != "") {
		return service.NoHall
	}
	var teacherLink string
	if service.Hall != nil {
		defer service.Hall.Close()
		teacherLink, service.TeacherSecret, err = keepTeacherLink(j.linkFile(), listener.URL())
		if err != nil {
			fmt.Fprintln(j.ErrOut, "tabuleiro:", j.Say.Error(err))
		}
	}
	firstPage := listener.URL()
	if j.LAN {
		firstPage = teacherLink
	}
	// Writing to the console may block, and must not hold the server up.
	go func() {
		j.announce(listener, service)
		j.openBrowser(firstPage)
	}()
	return listener.Serve(ctx, web.Config{Language: j.Say.Language(), Club: service})
}

// announce never shows the teacher's link: this screen has the QR code, and may be projected.
func (j Job) announce(listener web.Listener, service club.Service) {
	addresses := service.Reachable()
	j.Print(listener.URL())
	switch {
	case len(addresses) > 0:
		j.Print(j.Say.Text("serve.others"))
		j.Print(addresses...)
		j.Print(j.QRCode(addresses[0])...)
		j.Print(j.Say.Text("serve.trouble"))
	case j.LAN:
		fmt.Fprintln(j.ErrOut, j.Say.Text("serve.no_network"))
	}
	if service.Hall != nil {
		j.Print(j.Say.Text("serve.teacher", "path", fault.Escape(j.linkFile())))
	}
	fmt.Fprintln(j.ErrOut, j.Say.Text("serve.running"))
	if service.NoHall != nil {
		fmt.Fprintln(j.ErrOut, j.Say.Text("serve.without_rooms", "cause", service.NoHall))
	}
}

func (j Job) openBrowser(link string) {
	if j.NoOpen {
		return
	}
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	if err := browser.OpenURL(link); err != nil {
		fmt.Fprintln(j.ErrOut, j.Say.Text("serve.no_browser"))
	}
}
