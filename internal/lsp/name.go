package lsp

// This file answers the requests about the name at a position.

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"

	"github.com/oclfind/oclfind/internal/app"
)

// mendingTime bounds the attempts to make sense of a text that does not parse.
const mendingTime = 3 * time.Second

// answer has a request about a position answered beside all other work, for the texts as they are now.
func answer[Result any](s *Server, call *jsonrpc2.Call, ask func(context.Context, *app.App, app.Place) (*Result, error)) {
	var params protocol.TextDocumentPositionParams
	if err := protocol.Unmarshal(call.Params(), &params); err != nil {
		s.respond(call.ID(), nil, jsonrpc2.Errorf(jsonrpc2.InvalidParams, "%v", err))
		return
	}
	s.turn.Lock()
	defer s.turn.Unlock()
	b := s.buffers[pathOf(params.TextDocument.URI)]
	if b == nil {
		s.respond(call.ID(), nil, nil)
		return
	}
	id, a, place := call.ID(), s.view(), s.encoding.place(b.file, params.Position)
	ctx, cancel := context.WithTimeout(s.ctx, mendingTime)
	s.pending[id] = cancel
	s.working.Go(func() {
		defer cancel()
		var result *Result
		err := guarded(func() (err error) {
			result, err = ask(ctx, a, place)
			return err
		})
		if errors.Is(ctx.Err(), context.Canceled) {
			err = jsonrpc2.NewError(jsonrpc2.Code(protocol.LSPErrorCodesRequestCancelled), "the request is cancelled")
		} else if err != nil {
			err = jsonrpc2.NewError(jsonrpc2.InternalError, valid(err.Error()))
		}
		s.respond(id, result, err)
		s.turn.Lock()
		defer s.turn.Unlock()
		delete(s.pending, id)
	})
}

func (s *Server) cancel(params *protocol.CancelParams) {
	var id jsonrpc2.ID
	switch given := params.ID.(type) {
	case protocol.Integer:
		id = jsonrpc2.NewNumberID(int64(given))
	case protocol.String:
		id = jsonrpc2.NewStringID(string(given))
	}
	if cancel := s.pending[id]; cancel != nil {
		cancel()
	}
}

var itemKinds = map[app.SymbolKind]protocol.CompletionItemKind{
	app.VariableSymbol:    protocol.CompletionItemKindVariable,
	app.FeatureSymbol:     protocol.CompletionItemKindField,
	app.LiteralSymbol:     protocol.CompletionItemKindEnumMember,
	app.OperationSymbol:   protocol.CompletionItemKindMethod,
	app.LibrarySymbol:     protocol.CompletionItemKindFunction,
	app.ClassSymbol:       protocol.CompletionItemKindClass,
	app.EnumerationSymbol: protocol.CompletionItemKindEnum,
	app.OtherTypeSymbol:   protocol.CompletionItemKindStruct,
}

func (s *Server) complete(ctx context.Context, a *app.App, at app.Place) (*protocol.CompletionList, error) {
	found, err := a.Complete(ctx, at)
	if err != nil {
		return nil, err
	}
	list := &protocol.CompletionList{Items: []protocol.CompletionItem{}}
	typed := protocol.Range{Start: s.encoding.position(found.Start), End: s.encoding.position(found.End)}
	for i, p := range found.Proposals {
		item := protocol.CompletionItem{
			Label: p.Name, Kind: itemKinds[p.Kind], Detail: protocol.NewOptional(p.Signature),
			SortText: protocol.NewOptional(fmt.Sprintf("%05d", i)), TextEdit: &protocol.TextEdit{Range: typed, NewText: p.Text},
		}
		if p.Doc != "" {
			item.Documentation = protocol.String(p.Doc)
		}
		list.Items = append(list.Items, item)
	}
	return list, nil
}

func (s *Server) hover(ctx context.Context, a *app.App, at app.Place) (*protocol.Hover, error) {
	found, err := a.Describe(ctx, at)
	if found == nil {
		return nil, err
	}
	content := &protocol.MarkupContent{Kind: protocol.MarkupKindPlainText, Value: found.Signature}
	if found.Type != "" {
		content.Value += "\nhere: " + found.Type
	}
	if s.markdown {
		fence := "```"
		for strings.Contains(content.Value, fence) { // a quoted name can hold anything
			fence += "`"
		}
		content.Kind, content.Value = protocol.MarkupKindMarkdown, fence+"ocl\n"+content.Value+"\n"+fence
	}
	if found.Doc != "" {
		content.Value += "\n\n" + found.Doc
	}
	return &protocol.Hover{Contents: content, Range: new(s.encoding.span(found.Word))}, nil
}

func (s *Server) definition(ctx context.Context, a *app.App, at app.Place) (*protocol.Location, error) {
	found, err := a.Describe(ctx, at)
	if found == nil {
		return nil, err
	}
	return s.encoding.location(found.Declared), nil
}
