package cli

import (
	"cmp"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strconv"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/classroom/sqlite"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/web"
)

const errAddress fault.Code = "usage.bad_address"

type serving struct {
	address, data string
	lan, noOpen   bool
}

func (a *app) serve() *cobra.Command {
	var s serving
	command := &cobra.Command{
		Use:     "serve",
		Short:   a.say.Text("verb.serve"),
		Example: "  tabuleiro serve\n  tabuleiro serve --lan",
		Args:    takes(0, 0),
		RunE:    func(*cobra.Command, []string) error { return a.runServer(s) },
	}
	addFlag(command, &s.address, "addr", a.say.Text("flag.addr"), func(text string) (string, error) {
		_, port, _ := net.SplitHostPort(text)
		if _, err := strconv.ParseUint(port, 10, 16); err != nil {
			return "", errAddress.With("value", fault.Quote(text))
		}
		return text, nil
	})
	command.Flags().BoolVar(&s.lan, "lan", false, a.say.Text("flag.lan"))
	command.Flags().StringVar(&s.data, "data", "", a.say.Text("flag.data"))
	command.Flags().BoolVar(&s.noOpen, "no-open", false, a.say.Text("flag.no_open"))
	return command
}

func (a *app) serveFromMenu(say *i18n.Printer, classroom bool) error {
	a.say = say
	return a.runServer(serving{lan: classroom})
}

// dataFolder is where the system keeps a user's data.
func (a *app) dataFolder() string {
	folder, _ := os.UserConfigDir()
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" {
		home, _ := os.UserHomeDir()
		folder = cmp.Or(a.getenv("XDG_DATA_HOME"), filepath.Join(home, ".local", "share"))
	}
	return filepath.Join(folder, "tabuleiro")
}

func (a *app) runServer(s serving) error {
	ctx, stop := interruptible()
	defer stop()
	listener, err := web.Listen(s.address, s.lan)
	if err != nil {
		return err
	}
	defer listener.Close()
	config, folder := web.Config{Language: a.say.Language()}, cmp.Or(s.data, a.dataFolder())
	link, linkFile := "", filepath.Join(folder, "teacher-link.txt")
	if config.Hall, config.NoHall = sqlite.OpenHall(folder); config.Hall != nil {
		defer config.Hall.Close()
		if link, config.TeacherSecret, err = web.TeacherLink(linkFile, listener.URL()); err != nil {
			a.warn(err)
		}
	} else if s.lan || s.data != "" {
		return config.NoHall
	}
	// The console may be blocked, so it is told while the server already runs.
	go func() {
		a.announce(listener, s.lan, config.Hall != nil, linkFile)
		if config.NoHall != nil {
			fmt.Fprintln(a.errOut, a.say.Text("serve.without_rooms", "cause", config.NoHall))
		}
		if !s.lan {
			link = listener.URL()
		}
		browser.Stdout, browser.Stderr = io.Discard, io.Discard
		if !s.noOpen && browser.OpenURL(link) != nil {
			fmt.Fprintln(a.errOut, a.say.Text("serve.no_browser"))
		}
	}()
	return listener.Serve(ctx, config)
}

// announce never shows the teacher's link: this screen has the QR code, and may be projected.
func (a *app) announce(listener web.Listener, lan, rooms bool, linkFile string) {
	out, addresses := a.terminal(), listener.Addresses()
	out.Print(listener.URL())
	switch {
	case len(addresses) > 0:
		out.Print(a.say.Text("serve.others"))
		out.Print(addresses...)
		out.Print(out.Style.QRCode(addresses[0])...)
		out.Print(a.say.Text("serve.trouble"))
	case lan:
		fmt.Fprintln(a.errOut, a.say.Text("serve.no_network"))
	}
	if rooms {
		out.Print(a.say.Text("serve.teacher", "path", fault.Escape(linkFile)))
	}
	fmt.Fprintln(a.errOut, a.say.Text("serve.running"))
}
