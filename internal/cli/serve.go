package cli

import (
	"net"
	"strconv"

	"github.com/spf13/cobra"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/web/launch"
)

const errAddress fault.Code = "usage.bad_address"

func (a *app) serve() *cobra.Command {
	var job launch.Job
	command := &cobra.Command{
		Use:     "serve",
		Short:   a.say.Text("verb.serve"),
		Example: examples("tabuleiro serve", "tabuleiro serve --lan"),
		Args:    takes(0, 0),
		RunE:    func(*cobra.Command, []string) error { return a.runServer(job) },
	}
	addFlag(command, &job.Address, "addr", a.say.Text("flag.addr"), func(text string) (string, error) {
		_, port, _ := net.SplitHostPort(text)
		if _, err := strconv.ParseUint(port, 10, 16); err != nil {
			return "", errAddress.With("value", fault.Quote(text))
		}
		return text, nil
	})
	addFlag(command, &job.Public, "public-url", a.say.Text("flag.public_url"), launch.ParsePublic)
	command.Flags().BoolVar(&job.LAN, "lan", false, a.say.Text("flag.lan"))
	command.Flags().StringVar(&job.Data, "data", "", a.say.Text("flag.data"))
	command.Flags().BoolVar(&job.NoOpen, "no-open", false, a.say.Text("flag.no_open"))
	return command
}

func (a *app) serveFromMenu(say *i18n.Printer, classroom bool) error {
	a.say = say
	return a.runServer(launch.Job{LAN: classroom})
}

func (a *app) runServer(job launch.Job) error {
	screen := a.terminal()
	job.Print, job.QRCode, job.ErrOut, job.Say = screen.Print, screen.Style.QRCode, a.errOut, a.say
	return untilInterrupted(job.Run)
}
