package api

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"strconv"
	"strings"
	"unicode"
)

// Input is a request as a transport received it.
type Input struct {
	// Body is a JSON object, or empty.
	Body []byte
	// Upload is there instead of the Body for a call that Uploads.
	Upload io.Reader
	// Path has the values in the path of a call's Route, by name. They stand above those in the body.
	Path map[string]string
}

// Text returns one field, or "" if it cannot be read. A guard needs it before the rest is decoded.
func (input Input) Text(field string) string {
	if value, inPath := input.Path[field]; inPath {
		return value
	}
	var fields map[string]any
	if err := json.Unmarshal(input.Body, &fields); err != nil {
		return ""
	}
	text, _ := fields[field].(string)
	return text
}

// decode fills what request points to. If the path has all of a struct's fields, the body is ignored.
func (input Input) decode(request any) error {
	if upload, is := request.(*io.Reader); is {
		*upload = input.Upload
		return nil
	}
	fields := reflect.ValueOf(request).Elem()
	if fields.NumField() > len(input.Path) {
		if err := input.decodeBody(request); err != nil {
			return err
		}
	}
	for field, value := range fields.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		text, inPath := input.Path[name]
		if !inPath {
			continue
		}
		if value.CanInt() {
			number, _ := strconv.Atoi(text) // what is no number gives 0, which numbers nothing
			value.SetInt(int64(number))
		} else {
			value.SetString(text)
		}
	}
	return nil
}

func (input Input) decodeBody(request any) error {
	if len(bytes.TrimSpace(input.Body)) == 0 {
		return nil
	}
	err := json.Unmarshal(input.Body, request)
	if wrong, is := errors.AsType[*json.UnmarshalTypeError](err); is && wrong.Field != "" {
		// A field of an embedded struct is named as it was sent, without that struct's name.
		field := wrong.Field[strings.LastIndex(wrong.Field, ".")+1:]
		if unicode.IsUpper(rune(field[0])) { // it has no tag
			field = strings.ToLower(field)
		}
		if _, inPath := input.Path[field]; inPath {
			return nil
		}
		return ErrField.With("field", field)
	}
	if err != nil {
		return ErrBody
	}
	return nil
}
