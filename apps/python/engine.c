#include "python/engine.h"

#include "samotnik/ask.h"
#include "verify/verify.h"

#include <pthread.h>
#include <unistd.h>

/* One thread at a time has an engine; python/samotnik/_ask.py sees to that. */
typedef struct {
    PyObject base;
    sam_context *context;
    sam_answers *answers;
    Text keywords; /* Python's own, each between spaces */
} Engine;

/* As `time_limit`, `as_`, `k=4` and `goal="first"`. It runs without the GIL. */
static void spell(void *user, const char *option, const char *value, char *word, size_t capacity) {
    Phrase spaced;
    snprintf(spaced.text, sizeof spaced.text, " %s ", option);
    const char *tail = strstr(text_string(&((Engine *)user)->keywords), spaced.text) ? "_" : "";
    const char *quote = value && value[strspn(value, "0123456789")] ? "\"" : "";
    snprintf(word, capacity, "`%s%s%s%s%s%s`", option, tail, value ? "=" : "", quote,
             value ? value : "", quote);
}

static PyObject *engine_new(PyTypeObject *type, PyObject *arguments, PyObject *named) {
    (void)named;
    const char *keywords;
    Engine *engine =
        PyArg_ParseTuple(arguments, "s", &keywords) ? (Engine *)PyType_GenericAlloc(type, 0) : NULL;
    if (!engine)
        return NULL;
    text_printf(&engine->keywords, " %s ", keywords);
    engine->context = sam_context_new();
    if (!engine->context || engine->keywords.failed) {
        Py_DECREF(&engine->base);
        return PyErr_NoMemory();
    }
    add_verify(engine->context);
    sam_context_set_speller(engine->context, spell, engine);
    return &engine->base;
}

static void engine_free(PyObject *self) {
    Engine *engine = (Engine *)self;
    PyObject *type = (PyObject *)Py_TYPE(self);
    sam_answers_free(engine->answers);
    sam_context_free(engine->context);
    text_free(&engine->keywords);
    PyObject_Free(self);
    Py_DECREF(type);
}

static PyObject *engine_catalogue(PyObject *self, PyObject *nothing) {
    (void)nothing;
    const sam_value *catalogue;
    return sam_catalogue(((Engine *)self)->context, &catalogue) == SAM_OK
               ? python_of_value(catalogue)
               : PyErr_NoMemory();
}

static PyObject *engine_close(PyObject *self, PyObject *nothing) {
    (void)nothing;
    Engine *engine = (Engine *)self;
    sam_answers_free(engine->answers);
    engine->answers = NULL;
    return Py_NewRef(Py_None);
}

/* Each is copied as it comes, so an iterator may give one list again and again as it changes. */
static bool add_operands(Tree *tree, PyObject *operands, PyObject *simplify, size_t *count) {
    PyObject *iterator = PyObject_GetIter(operands);
    bool is_sound = iterator != NULL;
    for (PyObject *operand; is_sound && (operand = PyIter_Next(iterator)) != NULL; ++*count) {
        is_sound = tree_add_python(tree, operand, simplify);
        Py_DECREF(operand);
    }
    Py_XDECREF(iterator);
    return is_sound && !PyErr_Occurred();
}

static PyObject *engine_ask(PyObject *self, PyObject *arguments) {
    Engine *engine = (Engine *)self;
    sam_question question = {.struct_size = sizeof question};
    PyObject *puzzles;
    PyObject *simplify_cell;
    PyObject *options;
    PyObject *simplify_option;
    if (!PyArg_ParseTuple(arguments, "ssOOO!O", &question.family, &question.verb, &puzzles,
                          &simplify_cell, &PyDict_Type, &options, &simplify_option))
        return NULL;
    Py_DECREF(engine_close(self, NULL));
    Tree tree = {0};
    size_t count = 0;
    tree_begin_list(&tree, NULL);
    const sam_value *all = add_operands(&tree, puzzles, simplify_cell, &count) &&
                                   tree_add_python_fields(&tree, options, simplify_option)
                               ? tree_finish_for_python(&tree)
                               : NULL;
    question.arguments = all ? all->items : NULL;
    question.argument_count = all ? all->size : 0;
    if (all && sam_ask(engine->context, &question, &engine->answers) != SAM_OK)
        PyErr_NoMemory();
    tree_free(&tree);
    return engine->answers ? PyLong_FromSize_t(count) : NULL;
}

/* The work on one result, for which this thread has let go of the GIL. */
typedef struct {
    sam_context *context;
    PyObject *observer;
    int wants_progress;
    PyThreadState *thread;
    bool has_raised; /* the exception waits in the thread's state */
} Watch;

static bool tell_python(const Watch *watch, sam_event event, const char *text) {
    uint64_t done;
    uint64_t total;
    sam_context_progress(watch->context, &done, &total);
    PyObject *reply =
        PyErr_CheckSignals() < 0
            ? NULL
            : PyObject_CallFunction(watch->observer, "iNKK", (int)event, python_of_string(text),
                                    (unsigned long long)done, (unsigned long long)total);
    Py_XDECREF(reply);
    return reply != NULL;
}

static void sleep_for_ever(void *nothing) {
    (void)nothing;
    for (;;)
        pause();
}

/* A Python that is exiting ends any daemon thread that wants the GIL. But the library's workers
 * still use this thread's stack, so it must last as long as the process. */
static void visit_python(Watch *watch, sam_event event, const char *text) {
    pthread_cleanup_push(sleep_for_ever, NULL);
    PyEval_RestoreThread(watch->thread);
    watch->has_raised = !tell_python(watch, event, text);
    watch->thread = PyEval_SaveThread();
    pthread_cleanup_pop(0);
}

static bool observe(void *user, sam_event event, const char *text) {
    Watch *watch = user;
    if (!watch->has_raised && (watch->wants_progress || event != SAM_EVENT_PROGRESS))
        visit_python(watch, event, text);
    return !watch->has_raised;
}

/* Most callers never look at the figure, and the results of a stream may all have the same. */
static PyObject *parts_of(const sam_value *result, bool keeps_figure) {
    const sam_value *figure = keeps_figure ? NULL : sam_value_field(result, "figure");
    Tree shown = {0};
    tree_begin_object(&shown, NULL);
    FOR_EACH_ITEM (field, result)
        if (field != figure)
            tree_add_shared(&shown, field->key, field);
    const sam_value *object = tree_finish_for_python(&shown);
    PyObject *fields = object ? python_of_value(object) : NULL;
    PyObject *line = fields ? python_json_pieces(object) : NULL;
    PyObject *apart = !line ? NULL : figure ? python_json_pieces(figure) : PyList_New(0);
    tree_free(&shown);
    return Py_BuildValue("NNN", fields, line, apart);
}

static PyObject *engine_next(PyObject *self, PyObject *arguments) {
    Engine *engine = (Engine *)self;
    Watch watch = {.context = engine->context};
    int keeps_figure;
    if (!PyArg_ParseTuple(arguments, "Opp", &watch.observer, &watch.wants_progress, &keeps_figure))
        return NULL;
    if (!engine->answers)
        return Py_NewRef(Py_None);
    const sam_value *result;
    sam_context_set_observer(engine->context, observe, &watch);
    watch.thread = PyEval_SaveThread();
    sam_status status = sam_answers_next(engine->context, engine->answers, &result);
    PyEval_RestoreThread(watch.thread);
    sam_context_set_observer(engine->context, NULL, NULL);
    if (watch.has_raised)
        return NULL;
    if (status == SAM_END)
        return Py_NewRef(Py_None);
    return status == SAM_OK ? parts_of(result, keeps_figure) : PyErr_NoMemory();
}

/* Python's slots hold functions as void pointers, which POSIX allows. */
PyObject *engine_type_new(void) {
    static PyMethodDef methods[] = {{"catalogue", engine_catalogue, METH_NOARGS, NULL},
                                    {"ask", engine_ask, METH_VARARGS, NULL},
                                    {"next", engine_next, METH_VARARGS, NULL},
                                    {"close", engine_close, METH_NOARGS, NULL},
                                    {0}};
    static PyType_Slot slots[] = {{Py_tp_new, (void *)engine_new},
                                  {Py_tp_dealloc, (void *)engine_free},
                                  {Py_tp_methods, methods},
                                  {0}};
    static PyType_Spec spec = {"samotnik._engine.Engine", sizeof(Engine), 0, Py_TPFLAGS_DEFAULT,
                               slots};
    return PyType_FromSpec(&spec);
}
