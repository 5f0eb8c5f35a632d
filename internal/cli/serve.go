package cli

import (
	"context"
	"os/exec"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/app"
	"github.com/oclfind/oclfind/internal/base/memory"
	"github.com/oclfind/oclfind/internal/server"
	"github.com/oclfind/oclfind/internal/server/page"
)

const serveDoc = `Open the workbench in a browser, and answer the commands as JSON over HTTP.

The first line of output is http://127.0.0.1:PORT/#TOKEN. A program posts the
flags of a command as a JSON object to /api/COMMAND, with the header
Authorization: Bearer TOKEN, and gets the document of --format json.

The server reads only under the current folder, and the files of MODEL. It
writes no file, and starts no solver or prover. Ctrl-C ends it.`

func (c *client) newServeCmd() *cobra.Command {
	options, noOpen := server.Options{App: c.app, Folder: "."}, false
	cmd := &cobra.Command{
		Use:   "serve [MODEL...] [--port N] [--no-open]",
		Short: "Open the workbench in a browser, and serve the JSON API",
		Long:  serveDoc,
		Example: `  oclfind serve
  oclfind serve example:cpl --port 8417 --no-open`,
		RunE: func(cmd *cobra.Command, args []string) error {
			options.Model = args
			return c.serve(cmd.Context(), options, !noOpen)
		},
	}
	cmd.Flags().IntVar(&options.Port, "port", 0, "listen on port `N` of 127.0.0.1 (default: a free one)")
	cmd.Flags().BoolVar(&noOpen, "no-open", false, "open no browser")
	cmd.Flags().TextVar(&options.Memory, "memory", app.DefaultMemory(), "answer unknown when all requests together have about this `SIZE` of memory")
	return cmd
}

func (c *client) serve(ctx context.Context, options server.Options, open bool) error {
	s, err := server.New(page.Files(), options)
	if err != nil {
		return err
	}
	memory.CollectBefore(options.Memory)
	c.cancellable.Store(true)
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	if c.out.print(s.URL()+"\n") != nil { // nobody can learn the token, and the error is reported when the command has ended
		cancel()
	} else if open {
		go c.openBrowser(s.Invitation())
	}
	return s.Serve(ctx)
}

// openBrowser has the system show an address.
func (c *client) openBrowser(address string) {
	command := exec.Command("xdg-open", address)
	switch runtime.GOOS {
	case "darwin":
		command = exec.Command("open", address)
	case "windows":
		command = exec.Command("rundll32", "url.dll,FileProtocolHandler", address)
	}
	detach(command)
	if err := command.Run(); err != nil {
		c.note("notice: no browser has opened (" + err.Error() + "), so open the address yourself")
	}
}
