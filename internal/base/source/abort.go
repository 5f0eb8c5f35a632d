package source

// An abort carries an error up to the nearest [Attempt].
type abort struct{ err *Error }

// Abort ends the work of the nearest [Attempt] with the first error in err. It does nothing if err is nil.
// It is for a reader whose every step can fail, and that has no use for a partial result.
func Abort(err error) {
	if err != nil {
		panic(abort{First(err)})
	}
}

// Attempt returns the error with which some work is aborted, or nil.
func Attempt(work func()) (err error) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case abort:
			err = r.err
		default:
			panic(r)
		}
	}()
	work()
	return nil
}
