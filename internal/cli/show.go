package cli

import "tabuleiro/internal/savefile"

func (a *app) show() verb {
	var strict bool
	v := a.verb("show FILE", "verb.show", takes(1, 1), func(args []string) error {
		load := a.load
		if strict {
			load = savefile.LoadStrict
		}
		r, err := load(args[0], nil)
		if err != nil {
			return err
		}
		_, err = a.out.Write(savefile.FormatWhole(r))
		return err
	})
	v.addSwitch(&strict, "strict", "flag.strict_show")
	return v
}
