/* The module samotnik._engine. python/samotnik/_engine.pyi has the contracts of its functions. */
#include "python/engine.h"

#include "render/svg/picture.h"
#include "render/text/text.h"
#include "samotnik/common.h"

#include <locale.h>

static const char *name_at(const sam_value *result, const char *key) {
    return text_at(result, key) ? text_at(result, key) : "";
}

static Text text_of_result(const sam_value *result) {
    Text text = {0};
    write_result(&text, rendering_of(name_at(result, "family"), name_at(result, "verb")), result,
                 true);
    return text;
}

static Text picture_of_result(const sam_value *result) {
    Picture picture = {.most_bytes = UINT32_MAX};
    picture_add(&picture, result);
    Phrase title;
    snprintf(title.text, sizeof title.text, "samotnik %s %s", name_at(result, "family"),
             name_at(result, "verb"));
    if (picture.body.length > 0)
        picture_finish(&picture, title.text);
    return picture.body;
}

/* The program may have chosen a locale with a decimal comma, which SVG cannot have. */
static PyObject *render(PyObject *fields, Text (*write)(const sam_value *result)) {
    Tree tree = {0};
    Text text = {0};
    const sam_value *result =
        tree_add_python(&tree, fields, Py_None) ? tree_finish_for_python(&tree) : NULL;
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (result && plain) {
        locale_t chosen = uselocale(plain);
        text = write(result);
        uselocale(chosen);
    }
    PyObject *rendered = !result                 ? NULL
                         : !plain || text.failed ? PyErr_NoMemory()
                                                 : python_of_string(text_string(&text));
    if (plain)
        freelocale(plain);
    text_free(&text);
    tree_free(&tree);
    return rendered;
}

static PyObject *module_text(PyObject *module, PyObject *fields) {
    (void)module;
    return render(fields, text_of_result);
}

static PyObject *module_svg(PyObject *module, PyObject *fields) {
    (void)module;
    return render(fields, picture_of_result);
}

static PyObject *module_json(PyObject *module, PyObject *arguments) {
    (void)module;
    PyObject *object;
    PyObject *simplify;
    Tree tree = {0};
    const sam_value *value = PyArg_ParseTuple(arguments, "OO", &object, &simplify) &&
                                     tree_add_python(&tree, object, simplify)
                                 ? tree_finish_for_python(&tree)
                                 : NULL;
    char *line = value ? sam_value_json(value) : NULL;
    PyObject *text = line ? python_of_string(line) : value ? PyErr_NoMemory() : NULL;
    free(line);
    tree_free(&tree);
    return text;
}

PyMODINIT_FUNC PyInit__engine(void) {
    static PyMethodDef functions[] = {{"text", module_text, METH_O, NULL},
                                      {"svg", module_svg, METH_O, NULL},
                                      {"json", module_json, METH_VARARGS, NULL},
                                      {0}};
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "samotnik._engine",
                                     .m_methods = functions};
    PyObject *module = PyModule_Create(&definition);
    PyObject *type = module ? engine_type_new() : NULL;
    if (!type || PyModule_AddObjectRef(module, "Engine", type) < 0 ||
        PyModule_AddStringConstant(module, "VERSION", sam_version()) < 0)
        Py_CLEAR(module);
    Py_XDECREF(type);
    return module;
}
