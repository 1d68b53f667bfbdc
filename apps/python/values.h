/* Between value trees and Python's objects. All of these need the GIL, and on failure they set
 * Python's error. */
#ifndef PYTHON_VALUES_H
#define PYTHON_VALUES_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "base/value.h"

/* From 3.12 on these count no reference, even for the stable ABI, and so crash earlier Pythons. */
#undef Py_RETURN_NONE
#undef Py_RETURN_TRUE
#undef Py_RETURN_FALSE

/* Adds None, a bool, an int, a float, a str, bytes, or a list, tuple or dict of such. Any other
 * object is first given to `simplify`, which returns a plainer one or raises. */
bool tree_add_python(Tree *tree, PyObject *object, PyObject *simplify);

/* Adds each of a dict's values under its key. */
bool tree_add_python_fields(Tree *tree, PyObject *dict, PyObject *simplify);

/* As tree_finish. */
const sam_value *tree_finish_for_python(Tree *tree);

/* A new reference. Big integers become int. */
PyObject *python_of_value(const sam_value *value);
PyObject *python_of_string(const char *text);

/* A new list of bytes, which joined are the value's JSON. Signals are handled between them. */
PyObject *python_json_pieces(const sam_value *value);

#endif
