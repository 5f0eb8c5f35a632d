package page_test

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/oclfind/oclfind/internal/app"
	"github.com/oclfind/oclfind/internal/server"
	"github.com/oclfind/oclfind/internal/server/page"
	"github.com/oclfind/oclfind/metamodels"
)

// patience is how long a test waits for the page. Only a test that fails uses it up.
const patience = 90 * time.Second

// startBrowser starts the browser that OCLFIND_BROWSER names. Without that variable it takes any that it finds, or skips the test.
func startBrowser(t *testing.T) context.Context {
	t.Helper()
	program := os.Getenv("OCLFIND_BROWSER")
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if program == "" {
			program, _ = exec.LookPath(name)
		}
	}
	if program == "" {
		t.Skip("the page's tests need Chromium, on the PATH or in OCLFIND_BROWSER")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program), chromedp.StartTimeout(patience), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(release)
	browser, quit := chromedp.NewContext(allocator)
	t.Cleanup(quit)
	if err := chromedp.Do(browser); err != nil {
		t.Fatal(err)
	}
	return browser
}

// A tab shows the page of a server of its own.
type tab struct {
	*testing.T
	ctx    context.Context
	folder string
	url    string
}

// open serves a folder that has some files, and opens the page. The test fails if a script does, or breaks the server's policy.
func open(t *testing.T, browser context.Context, files map[string]string, model ...string) *tab {
	t.Helper()
	p := &tab{T: t, folder: t.TempDir()}
	for name, text := range files {
		p.save(name, text)
	}
	application := app.App{Examples: metamodels.Examples(), Spell: func(field string) string { return "--" + field }}
	s, err := server.New(page.Files(), server.Options{App: application, Folder: p.folder, Model: model, Memory: app.DefaultMemory()})
	if err != nil {
		t.Fatal(err)
	}
	var background sync.WaitGroup
	t.Cleanup(background.Wait)
	background.Go(func() {
		if err := s.Serve(t.Context()); err != nil {
			t.Error(err)
		}
	})
	ctx, closeTab := chromedp.NewContext(browser)
	t.Cleanup(closeTab)
	p.ctx, p.url = ctx, s.URL()
	messages := chromedp.Console(ctx)
	background.Go(func() {
		for m, err := range messages {
			if err != nil {
				return
			}
			if m.IsException() || m.Source == "security" {
				t.Errorf("the browser reports: %s", m)
			}
		}
	})
	p.do(chromedp.EmulateViewport(1280, 800), chromedp.Navigate(p.url))
	return p
}

// save replaces a file in one step, as an editor does.
func (p *tab) save(name, text string) {
	p.Helper()
	path := filepath.Join(p.folder, name)
	if err := os.WriteFile(path+"~", []byte(text), 0o600); err != nil {
		p.Fatal(err)
	}
	if err := os.Rename(path+"~", path); err != nil {
		p.Fatal(err)
	}
}

func (p *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		p.Fatal(err)
	}
}

func quote(text string) string {
	quoted, _ := json.Marshal(text) // a string always has a spelling
	return string(quoted)
}

func evaluate[T any](p *tab, expression string) T {
	p.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](expression))
	if err != nil {
		p.Fatalf("%s: %v", expression, err)
	}
	return value
}

func (p *tab) until(what string, holds func() bool) {
	p.Helper()
	for start := time.Now(); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Since(start) > patience {
			p.Fatalf("waited in vain for %s; the page says:\n%s", what, evaluate[string](p, "document.body.innerText"))
		}
	}
}

// visible is the script for the elements in view that match a selector.
func visible(selector string) string {
	return fmt.Sprintf("[...document.querySelectorAll(%s)].filter(e => e.checkVisibility())", quote(selector))
}

// sees waits until an element in view matches the selector and has the text.
func (p *tab) sees(selector, text string) {
	p.Helper()
	script := fmt.Sprintf("%s.some(e => e.textContent.includes(%s))", visible(selector), quote(text))
	p.until(fmt.Sprintf("%q in %s", text, selector), func() bool { return evaluate[bool](p, script) })
}

// counts waits until so many elements in view match the selector.
func (p *tab) counts(selector string, n int) {
	p.Helper()
	p.until(fmt.Sprintf("%d of %s", n, selector), func() bool { return evaluate[int](p, visible(selector)+".length") == n })
}

// settles waits until no answer and no picture is on its way.
func (p *tab) settles() {
	p.Helper()
	p.counts(`[data-busy="true"], [aria-busy="true"]`, 0)
}

// middle waits for an element, and returns a point at which the mouse hits it.
func (p *tab) middle(selector string) (x, y float64) {
	p.Helper()
	var point []float64
	script := visible(selector) + `.slice(0, 1).flatMap(e => {
		if (e instanceof HTMLElement) e.scrollIntoView({block: "nearest"});
		const box = e.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + Math.min(box.height / 2, 10);
		return e.contains(document.elementFromPoint(x, y)) ? [x, y] : [];
	})`
	p.until(selector+" to be in reach", func() bool {
		point = evaluate[[]float64](p, script)
		return len(point) == 2
	})
	return point[0], point[1]
}

func (p *tab) click(selector string) {
	p.Helper()
	p.do(chromedp.MouseClickXY(p.middle(selector)))
}

func (p *tab) press(keys string, modifiers ...chromedp.Modifier) {
	p.Helper()
	p.do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

// enter gives a field the focus and a value, in one step however long that is.
func (p *tab) enter(selector, value string) {
	p.Helper()
	p.sees(selector, "")
	evaluate[bool](p, fmt.Sprintf(`(e => { e.focus(); e.value = %s; return e.dispatchEvent(new Event("change", {bubbles: true})) })(%s[0])`, quote(value), visible(selector)))
}

// evaluates puts an expression to the console, and waits for its value.
func (p *tab) evaluates(expression, value string) {
	p.Helper()
	p.enter("#expression", expression)
	p.press("\r")
	p.sees("#log > :last-child .result", value)
}

func sample(t *testing.T, name string) string {
	t.Helper()
	file, err := (&app.App{Examples: metamodels.Examples()}).Example(name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(file.Text, "\r\n", "\n")
}
