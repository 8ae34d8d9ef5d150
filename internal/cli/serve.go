package cli

import (
	"net"
	"strconv"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/web/launch"
)

const errAddress fault.Code = "usage.bad_address"

func (a *app) serve() verb {
	var job launch.Job
	v := a.verb("serve", "verb.serve", takes(0, 0), func([]string) error { return a.runServer(job) })
	v.examples("tabuleiro serve", "tabuleiro serve --lan")
	addFlag(v, &job.Address, "addr", parseAddress, "flag.addr")
	addFlag(v, &job.Public, "public-url", launch.ParsePublic, "flag.public_url")
	v.addSwitch(&job.LAN, "lan", "flag.lan")
	v.addText(&job.Data, "data", "flag.data")
	v.addSwitch(&job.NoOpen, "no-open", "flag.no_open")
	return v
}

func parseAddress(text string) (string, error) {
	_, port, _ := net.SplitHostPort(text)
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return "", errAddress.With("value", fault.Quote(text))
	}
	return text, nil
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
