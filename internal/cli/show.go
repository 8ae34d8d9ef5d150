package cli

import (
	"github.com/spf13/cobra"

	"tabuleiro/internal/savefile"
)

func (a *app) show() *cobra.Command {
	var strict bool
	command := &cobra.Command{
		Use:   "show FILE",
		Short: a.say.Text("verb.show"),
		Args:  takes(1, 1),
		RunE: func(_ *cobra.Command, args []string) error {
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
		},
	}
	command.Flags().BoolVar(&strict, "strict", false, a.say.Text("flag.strict_show"))
	return command
}
