package invite

import (
	"strconv"
	"strings"
	"unicode"
)

const (
	roomPath    = "/r/"
	longestText = 4096
)

// Link is where a room is. It may lack the host, or the code, but not both.
type Link struct {
	Secure bool
	Host   string // with any port, as it was given
	Code   Code
}

// String returns the link, a server's address or a bare code.
func (l Link) String() string {
	if l.Host == "" {
		return string(l.Code)
	}
	server := "http://" + l.Host
	if l.Secure {
		server = "https://" + l.Host
	}
	if l.Code == "" {
		return server
	}
	return server + roomPath + string(l.Code)
}

// Parse reads a link, with or without its scheme and even in the middle of a message, a server's address, or a code.
func Parse(text string) (Link, error) {
	if len(text) > longestText {
		return Link{}, ErrNotLink
	}
	words := strings.FieldsFunc(plain(text), func(r rune) bool { return r <= ' ' || r > unicode.MaxASCII || isWrapping(r) })
	for i := range words {
		words[i] = strings.TrimRight(words[i], ".,;:!?")
	}
	for _, sign := range []string{roomPath, "://"} {
		for _, word := range words {
			if strings.Contains(strings.ToLower(word), sign) {
				return parseAddress(word)
			}
		}
	}
	if len(words) == 1 && (strings.ContainsAny(words[0], ".:") || strings.EqualFold(words[0], "localhost")) {
		return parseAddress(words[0])
	}
	code, err := ParseCode(text)
	if err == ErrCodeLong && len(words) > 1 {
		err = ErrNotLink
	}
	return Link{Code: code}, err
}

// Mentions reports whether a text is a room's code, or has a room's link, even one that is damaged.
func Mentions(text string) bool {
	l, _ := Parse(text)
	return l.Code != "" || len(text) <= longestText && strings.Contains(strings.ToLower(plain(text)), roomPath)
}

func parseAddress(word string) (l Link, err error) {
	if scheme, rest, found := strings.Cut(word, "://"); found {
		// A label may have run into it, as in "link:http://…".
		switch scheme = strings.ToLower(scheme); {
		case strings.HasSuffix(scheme, "https"):
			l.Secure = true
		case !strings.HasSuffix(scheme, "http"):
			return Link{}, ErrScheme
		}
		word = rest
	}
	if i := strings.IndexAny(word, "?#,"); i >= 0 {
		word = word[:i]
	}
	host, path, _ := strings.Cut(word, "/")
	if err := checkHost(host); err != nil {
		return Link{}, err
	}
	l.Host = host
	if path == "" {
		return l, nil
	}
	code, isRoom := strings.CutPrefix(strings.ToLower("/"+strings.TrimSuffix(path, "/")+"/"), roomPath)
	if !isRoom || strings.Count(code, "/") > 1 {
		return Link{}, ErrNotLink
	}
	switch l.Code, err = ParseCode(code); err {
	case nil:
		return l, nil
	case ErrEmpty:
		return Link{}, ErrCodeShort
	}
	return Link{}, err
}

func checkHost(host string) error {
	if i := strings.LastIndex(host, ":"); i > strings.LastIndex(host, "]") {
		if port, err := strconv.ParseUint(host[i+1:], 10, 16); err != nil || port == 0 {
			return ErrPort
		}
		host = host[:i]
	}
	if inner, bracketed := strings.CutPrefix(host, "["); bracketed {
		if strings.TrimLeft(inner, "0123456789abcdefABCDEF:.") != "]" || !strings.Contains(inner, ":") {
			return ErrNotLink
		}
		return nil
	}
	foreign := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(".-_", r)
	}
	if host == "" || strings.ContainsFunc(host, foreign) {
		return ErrNotLink
	}
	return nil
}
