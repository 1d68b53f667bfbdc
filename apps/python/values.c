#include "python/values.h"

#include "base/json.h"
#include "host/pages.h"

#include <gmp.h>

enum { DECIMAL = 10, HEXADECIMAL = 16, DIGITS_OF_A_WORD = 18 };

/* GMP aborts if memory runs out. It takes up to 13 times a number's size, and a digit is at most
 * half a byte of that. */
enum { BYTES_A_DIGIT = 10, LEAST_SCRATCH = 4096 };

/* More than any argument or result has. It also ends a list that holds itself. */
enum { DEEPEST = 32 };

/* Python refuses decimal numbers of over 4,300 digits, and takes quadratic time for them, but has
 * no such trouble with hexadecimal ones. Returns NULL or a string to free. */
static char *change_base(const char *digits, int from, int to) {
    if (!host_can_allocate(BYTES_A_DIGIT * strlen(digits) + LEAST_SCRATCH)) {
        PyErr_NoMemory();
        return NULL;
    }
    mpz_t number;
    mpz_init_set_str(number, digits, from);
    char *changed = malloc(mpz_sizeinbase(number, to) + sizeof "-");
    if (changed)
        mpz_get_str(changed, to, number);
    else
        PyErr_NoMemory();
    mpz_clear(number);
    return changed;
}

static bool add_integer(Tree *tree, const char *key, PyObject *integer) {
    int overflow;
    long long small = PyLong_AsLongLongAndOverflow(integer, &overflow);
    if (!overflow) {
        tree_add_integer(tree, key, small);
        return true;
    }
    PyObject *written = PyNumber_ToBase(integer, HEXADECIMAL);
    const char *prefixed = written ? PyUnicode_AsUTF8AndSize(written, NULL) : NULL;
    char *digits = prefixed ? change_base(prefixed, 0, DECIMAL) : NULL;
    bool is_added = digits != NULL;
    tree_add_digits(tree, key, digits);
    free(digits);
    Py_XDECREF(written);
    return is_added;
}

/* Raises samotnik.InputError, in place of any other error. */
static void refuse(const char *words) {
    PyErr_Clear();
    PyObject *package = PyImport_ImportModule("samotnik");
    PyObject *type = package ? PyObject_GetAttrString(package, "InputError") : NULL;
    if (type)
        PyErr_SetString(type, words);
    Py_XDECREF(type);
    Py_XDECREF(package);
}

/* The text of a str or of bytes, which lasts as long as they do. */
static const char *text_of(PyObject *object) {
    Py_ssize_t length = PyBytes_Check(object) ? PyBytes_Size(object) : 0;
    const char *text =
        PyBytes_Check(object) ? PyBytes_AsString(object) : PyUnicode_AsUTF8AndSize(object, &length);
    if (text && strlen(text) == (size_t)length)
        return text;
    if (text || PyErr_ExceptionMatches(PyExc_UnicodeError))
        refuse("the text holds a NUL or a lone surrogate, as it may when it is read in the wrong "
               "encoding; give its file as a pathlib.Path, or the cells as a list");
    return NULL;
}

typedef struct {
    Tree *tree;
    PyObject *simplify;
    uint32_t depth;
} Writer;

// NOLINTBEGIN(misc-no-recursion): to DEEPEST, or as deep as a result
static bool add_object(Writer writer, const char *key, PyObject *object);

static bool add_items(Writer writer, PyObject *sequence) {
    PyObject *iterator = PyObject_GetIter(sequence);
    bool is_sound = iterator != NULL;
    for (PyObject *item; is_sound && (item = PyIter_Next(iterator)) != NULL;) {
        is_sound = add_object(writer, NULL, item);
        Py_DECREF(item);
    }
    Py_XDECREF(iterator);
    return is_sound && !PyErr_Occurred() && PyErr_CheckSignals() == 0;
}

static bool add_fields(Writer writer, PyObject *dict) {
    bool is_sound = true;
    PyObject *name;
    PyObject *value;
    for (Py_ssize_t at = 0; is_sound && PyDict_Next(dict, &at, &name, &value);) {
        if (!PyUnicode_Check(name)) {
            refuse("a dict is read by the names of its fields, and a key of this one is no string; "
                   "give the cells as a list of rows");
            return false;
        }
        const char *key = text_of(name);
        Py_INCREF(value); /* simplify may run any code */
        is_sound = key && add_object(writer, tree_keep(writer.tree, key), value);
        Py_DECREF(value);
    }
    return is_sound;
}

static bool add_nested(Writer writer, const char *key, PyObject *object) {
    if (++writer.depth > DEEPEST) {
        refuse("the lists are nested too deeply; give rows of cells");
        return false;
    }
    bool is_dict = PyDict_CheckExact(object); /* a subclass may keep its items elsewhere */
    if (is_dict || PyList_Check(object) || PyTuple_Check(object)) {
        (is_dict ? tree_begin_object : tree_begin_list)(writer.tree, key);
        bool is_sound = (is_dict ? add_fields : add_items)(writer, object);
        tree_end(writer.tree);
        return is_sound;
    }
    PyObject *plainer = PyObject_CallFunctionObjArgs(writer.simplify, object, NULL);
    bool is_sound = plainer && add_object(writer, key, plainer);
    Py_XDECREF(plainer);
    return is_sound;
}

static bool add_object(Writer writer, const char *key, PyObject *object) {
    if (object == Py_None) {
        tree_add_shared(writer.tree, key, &(sam_value){SAM_VALUE_NULL, .text = NULL});
    } else if (PyBool_Check(object)) {
        tree_add_boolean(writer.tree, key, object == Py_True);
    } else if (PyLong_Check(object)) {
        return add_integer(writer.tree, key, object);
    } else if (PyUnicode_Check(object) || PyBytes_Check(object)) {
        const char *text = text_of(object);
        tree_add_string(writer.tree, key, text);
        return text != NULL;
    } else if (PyFloat_Check(object)) { /* NaN stays, for the library to judge */
        tree_add_shared(writer.tree, key,
                        &(sam_value){SAM_VALUE_REAL, .real = PyFloat_AsDouble(object)});
    } else {
        return add_nested(writer, key, object);
    }
    return true;
}

static PyObject *python_of_digits(const char *digits) {
    if (strnlen(digits, DIGITS_OF_A_WORD + 1) <= DIGITS_OF_A_WORD)
        return PyLong_FromString(digits, NULL, DECIMAL);
    char *hexadecimal =
        PyErr_CheckSignals() == 0 ? change_base(digits, DECIMAL, HEXADECIMAL) : NULL;
    PyObject *integer = hexadecimal ? PyLong_FromString(hexadecimal, NULL, HEXADECIMAL) : NULL;
    free(hexadecimal);
    return integer;
}

static PyObject *python_of_list(const sam_value *value) {
    PyObject *list = PyErr_CheckSignals() == 0 ? PyList_New(value->size) : NULL;
    for (uint32_t i = 0; list && i < value->size; i++) {
        PyObject *item = python_of_value(&value->items[i]);
        if (!item || PyList_SetItem(list, i, item) < 0)
            Py_CLEAR(list);
    }
    return list;
}

static PyObject *python_of_object(const sam_value *value) {
    PyObject *dict = PyDict_New();
    for (uint32_t i = 0; dict && i < value->size; i++) {
        PyObject *item = python_of_value(&value->items[i]);
        if (!item || PyDict_SetItemString(dict, value->items[i].key, item) < 0)
            Py_CLEAR(dict);
        Py_XDECREF(item);
    }
    return dict;
}

PyObject *python_of_value(const sam_value *value) {
    switch (value->kind) {
    case SAM_VALUE_BOOLEAN:
        return PyBool_FromLong(value->boolean);
    case SAM_VALUE_INTEGER:
        return PyLong_FromLongLong(value->integer);
    case SAM_VALUE_BIG_INTEGER:
        return python_of_digits(value->text);
    case SAM_VALUE_REAL:
        return PyFloat_FromDouble(value->real);
    case SAM_VALUE_STRING:
        return python_of_string(value->text);
    case SAM_VALUE_LIST:
        return python_of_list(value);
    case SAM_VALUE_OBJECT:
        return python_of_object(value);
    default:
        return Py_NewRef(Py_None);
    }
}
// NOLINTEND(misc-no-recursion)

PyObject *python_of_string(const char *text) {
    return PyUnicode_DecodeUTF8(text, (Py_ssize_t)strlen(text), "replace");
}

typedef struct {
    Text text;
    PyObject *pieces;
} Cutter;

static void cut_piece(void *user) {
    Cutter *cutter = user;
    Text *text = &cutter->text;
    PyObject *piece = PyErr_CheckSignals() == 0
                          ? PyBytes_FromStringAndSize(text->data, (Py_ssize_t)text->length)
                          : NULL;
    text_truncate(text, 0);
    if (!piece || PyList_Append(cutter->pieces, piece) < 0)
        text->failed = true;
    Py_XDECREF(piece);
}

PyObject *python_json_pieces(const sam_value *value) {
    Cutter cutter = {.pieces = PyList_New(0)};
    if (!cutter.pieces)
        return NULL;
    cutter.text.drain = &(Drain){cut_piece, &cutter};
    json_write(&cutter.text, value);
    if (!cutter.text.failed)
        cut_piece(&cutter);
    if (cutter.text.failed)
        Py_CLEAR(cutter.pieces);
    text_free(&cutter.text);
    return cutter.pieces || PyErr_Occurred() ? cutter.pieces : PyErr_NoMemory();
}

bool tree_add_python(Tree *tree, PyObject *object, PyObject *simplify) {
    return add_object((Writer){tree, simplify, 0}, NULL, object);
}

bool tree_add_python_fields(Tree *tree, PyObject *dict, PyObject *simplify) {
    return add_fields((Writer){tree, simplify, 0}, dict);
}

const sam_value *tree_finish_for_python(Tree *tree) {
    const sam_value *value = tree_finish(tree);
    if (!value)
        PyErr_NoMemory();
    return value;
}
