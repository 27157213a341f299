package cli

import (
	"encoding/json"
	"errors"
	"fmt"

	"linefall/internal/fumen"
)

func runFumen(c invocation) error {
	answer := decodeFumen
	if c.encode {
		answer = encodeFumen
	}
	if len(c.args) == 0 {
		if !c.encode {
			c.stdin = unwrapped(c.stdin)
		}
		return c.eachLine(answer)
	}
	result, err := answer([]byte(c.args[0]))
	if err != nil {
		return err
	}
	return c.print(result)
}

func decodeFumen(text []byte) (any, error) {
	pages, err := fumen.Decode(string(text))
	if err != nil {
		return nil, err
	}
	// Three characters repeat a comment of thousands, so a short text could ask for gigabytes.
	const mostComment = 64 << 20
	total := 0
	for i := range pages {
		if total += len(pages[i].Comment()); total > mostComment {
			return nil, errors.New("the pages' comments come to over 64 MiB")
		}
	}
	return map[string][]fumen.Page{"pages": pages}, nil
}

func encodeFumen(text []byte) (any, error) {
	var given struct {
		Pages []json.RawMessage `json:"pages"`
	}
	if err := json.Unmarshal(text, &given); err != nil {
		return nil, fmt.Errorf(`expected {"pages":[…]}: %w`, plainJSONError(err))
	}
	const mostPages = fumen.MaxLength / 3 // a page takes three characters or more
	if len(given.Pages) > mostPages {
		return nil, fumen.ErrTooLong
	}
	pages := make([]fumen.Page, len(given.Pages))
	for i, page := range given.Pages {
		if err := json.Unmarshal(page, &pages[i]); err != nil {
			return nil, fmt.Errorf("page %d: %w", i+1, plainJSONError(err))
		}
	}
	encoded, err := fumen.Encode(pages)
	if err != nil {
		return nil, err
	}
	return map[string]string{"fumen": encoded}, nil
}

// plainJSONError keeps Go's type names out of a message.
func plainJSONError(err error) error {
	wrong, ok := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case !ok:
		return err
	case wrong.Field == "":
		return fmt.Errorf("unexpected %.40s", wrong.Value)
	}
	return fmt.Errorf("%s: unexpected %.40s", wrong.Field, wrong.Value)
}
