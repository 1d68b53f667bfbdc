/* What organisers type and export, read as people and rules. */
#include "base/value.h"
#include "samotnik/ask.h"
#include "support/harness.h"

#define FREE "011/101/110"
#define RING "001/100/010"
#define COUPLES "0011/0011/1100/1100"

typedef struct {
    const char *text;
    const char *people; /* each followed by a bar */
    const char *position;
    const char *warning; /* a part of it; NULL for none */
} Reading;

static const Reading LISTS[] = {
    {"A\r\nB\r\n\r\nC\r\n", "A|B|C|", FREE, "stands apart"},
    {"A\nB\n\nC\nD", "A|B|C|D|", "0111/1011/1101/1110", "parts no households"},
    {"Team 2\nTeam 1\nTeam 0", "Team 2|Team 1|Team 0|", FREE, NULL},
    {"Office,\nName,Team\nA,\nB,\nC,", "A|B|C|", FREE, "title"},
    {"A; B; C;", "A|B|C|", FREE, NULL},
    {"A B C", "A|B|C|", FREE, "spaces"},
    {"Names: Red Fox, Sea Otter, and Elk", "Red Fox|Sea Otter|Elk|", FREE, NULL},
    {"Our list\n1. A\n2) B\n- C", "A|B|C|", FREE, "title"},
    {"Name\nO'Elk\n#1 fan\n%B\n\nplease bring a gift", "O'Elk|#1 fan|%B|", FREE, "note"},
    {"# a comment\n\"Fox, Red\"\nTeam # three\nSt. Elk Jr.", "Fox, Red|Team # three|St. Elk Jr.|",
     FREE, NULL},
    {"A,B,\n,,\n\"C, c\",D,", "A|B|C, c|D|", COUPLES, NULL},
    {"A\tB\nC;D", "A|B|C|D|", COUPLES, NULL},
    {"A: B\nB: C; B\n\"C\": a", "A|B|C|", RING, NULL},
    {"A, B, C\nA: B\nB: C\nC: A", "A|B|C|", RING, NULL},
    {"A, B\nC: D\nD: C\nA: nobody", "A|B|C|D|", COUPLES, NULL},
    {u8"Żubr: E\u0301LAN\nÉlan: red  fox\nRed Fox: z\u0307ubr", u8"Żubr|Élan|Red Fox|", RING, NULL},
    {"Name,Email,Family\nA,a@x,1\nB,,1\nC,,2\nD,,2", "A|B|C|D|", COUPLES, NULL},
    {"Name,Exclusions\nA,B\nB,\nC,", "A|B|C|", "001/101/110", NULL},
    {"Employee,Partner\nA,B\nB,\nC,D\nD,", "A|B|C|D|", COUPLES, NULL},
    {"Name,Family\nA,1\nB,1\nC,2\nD,2\nBudget: 20,", "A|B|C|D|", COUPLES, "note"},
    {"Name,Family\nA,1\nB,2\n\nThanks", "A|B|Thanks|", FREE, "stands apart"},
    {"Name,Family\nA,Otter\nB,Foxes\nC,Otetr", "A|B|C|", FREE, "line 4: 'Otetr' is a household"},
    {"Name,Family\nA,Team A\nB,Team B\nC,Team 1", "A|B|C|", FREE, NULL},
    {"Family,Members\n1,\"A, B\"\n2,C\n3,D", "A, B|C|D|", FREE, "'A, B' is read as one name"},
    {"A:\nB\nC:", "A|B|C|", FREE, "if it heads the lines below"},
    {"Name,Cannot draw\nA,\"B, A\"\nB,B,\"C, c\"\n\"C, c\",A", "A|B|C, c|", RING, NULL},
    {"[\"A\", \"B: b\", \"C, \\\"c\\\"\"]", "A|B: b|C, \"c\"|", FREE, NULL},
    {"[\n [\"A\", \"B\"],\n [\"C\", \"D\"]\n]", "A|B|C|D|", COUPLES, NULL},
    {"{\"A\": [\"B\"], \"B\": \"C\", \"C\": [\"A\"]}", "A|B|C|", RING, NULL},
    {"110/011/101", "1|2|3|", RING, NULL},
};

static const Reading TABLES[] = {
    {",A,B,C\nA,-,x,\nB,,self,X\nC,x,,x", "A|B|C|", RING, NULL},
    {"Exclusions;;;\nGiver;A;B;C\nc;x;;\nA;;x;\nB;;;x\n;;;\nx = may not;;;", "A|B|C|", RING,
     "note"},
    {"\"A\",\"B\",\"C\"\n\"A\",0,1,0\n\"B\",0,0,1\n\"C\",1,0,0", "A|B|C|", RING, NULL},
    {"\tX\tY\t1\nX\t\tx\nY\t\t\tx\n1\tx", "X|Y|1|", RING, NULL},
    {",%B,B; D,Team # three\n%B,,x,\nB; D,,,x\nTeam # three,x,,", "%B|B; D|Team # three|", RING,
     NULL},
    {"| | A | B | C |\n|---|---|---|---|\n| A | | x | |\n| B | | | x |\n| C | x | | |", "A|B|C|",
     RING, NULL},
    {"  A B C\nA 0 1 0\nB 0 0 1\nC 1 0 0", "A|B|C|", RING, NULL},
    {",,\"A\na\",B,C\n,A a,,x,\n,B,,,x\n,C,x,,", "A a|B|C|", RING, NULL},
};

static void assert_read(const Reading *reading) {
    write_file("people", reading->text);
    const Reply *reply = RUN("rook", "draw", "people", "--forbidden", "--json");
    const json_t *result = json_array_get(reply->results, 0);
    if (reply->code != 0 || (!reading->warning && reply->errors.length > 0))
        fail_msg("%s\n%s%s", reading->text, text_string(&reply->out), text_string(&reply->errors));
    Text people = {0};
    for (size_t i = 0; i < json_array_size(json_object_get(result, "row_names")); i++)
        text_printf(&people, "%s|", string_at(result, "row_names", i));
    assert_string_equal(people.data, reading->people);
    assert_string_equal(text_of(result, "position"), reading->position);
    if (reading->warning)
        assert_contains(text_string(&reply->errors), reading->warning);
    text_free(&people);
}

TEST(lists_and_tables_are_read) {
    for (size_t i = 0; i < COUNT_OF(LISTS); i++)
        assert_read(&LISTS[i]);
    for (size_t i = 0; i < COUNT_OF(TABLES); i++)
        assert_read(&TABLES[i]);
}

TEST(doubtful_input_is_refused_with_its_place) {
    static const char *const cases[][2] = {
        {"A\nB\na", "line 3: 'a' is named a second time"},
        {"A, B\nC, A", "line 2: 'A' is named a second time"},
        {"A: B\nB: Cc\nC:", "line 2: 'Cc' may not be drawn, but is not one"},
        {"A, B: C\nC:", "line 1: 'A, B' may be one name or several"},
        {"A, a@x\nB, b@x", "line 1: 'a@x' is unlike"},
        {"A\nthis is just a remark\nB", "line 2: 'this is just a remark' does not look"},
        {"Name,Team\nA,1\nName,Team\nB,2", "line 3: 'Name' does not look"},
        {"Name,Team\nA,1\nB,2\nTotal,2", "line 4: 'Total' does not look"},
        {"[\"A\", null, \"B\"]", "'null' is no name"},
        {"First name,Last name\nA,B", "line 1: 'Last name' is not a known column"},
        {",A,B,C\nA,,x,\nB,x,,", "line 1: 'C' has a column but no row"},
        {",A,B\nA,,x\nB,x,\nC,,", "line 4: 'C' has a row but no column"},
        {",A,B\nP,,x\nQ,x,", "line 2: 'P' has a row but no column"},
        {",A,B\nA,,x\nB,x,\nA,,", "line 4: 'A' is named a second time"},
        {",A,B,C\nA,,x,\nB,,,maybe\nC,x,,", "line 3: 'maybe' is not a cell"},
        {",A,B,C\nA,0,1,0\nB,0,1\nC,1,0,0", "line 3: 'B' has a row that does not line up"},
        {",A,B,C\nA,,no,\nB,no,,\nC,,,", "line 1: some cells are empty"},
        {"A,B,C\n0,1,0\n0,0,1\n1,0,0", "line 2: '0' stands in place of a name"},
        {"missing.txt", "neither a file"},
        {"2x3", "no square"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(cases[i][1], "rook", "draw", cases[i][0]);
}

TEST(nested_lists_are_households) {
    const sam_value names[] = {{SAM_VALUE_STRING, .text = "A"},
                               {SAM_VALUE_STRING, .text = "B, b"},
                               {SAM_VALUE_STRING, .text = "C"}};
    const sam_value homes[] = {{SAM_VALUE_LIST, 2, .items = names},
                               {SAM_VALUE_LIST, 1, .items = names + 2}};
    sam_question question = {sizeof question, "rook", "draw",
                             .arguments = &(sam_value){SAM_VALUE_LIST, 2, .items = homes},
                             .argument_count = 1};
    sam_context *context = sam_context_new();
    sam_answers *answers;
    const sam_value *result;
    assert_int_equal(sam_ask(context, &question, &answers), SAM_OK);
    assert_int_equal(sam_answers_next(context, answers, &result), SAM_OK);
    assert_string_equal(text_at(result, "position"), "001/001/110");
    assert_int_equal(sam_answers_next(context, answers, &result), SAM_END);
    sam_answers_free(answers);
    sam_context_free(context);
}

TEST(a_result_reads_back) {
    write_file("result", RUN("rook", "draw", "A: B\nB: C\nC: A", "--json")->out.data);
    assert_contains(RUN("rook", "draw", "result")->out.data, "  A -> C\n  B -> A\n  C -> B\n");
}

TEST(tables_that_may_be_misread_get_a_warning) {
    const char *table = ",A,B,C\nA,,x,\nB,,,\nC,,,";
    assert_contains(RUN("rook", "draw", table)->errors.data, "--forbidden");
    assert_contains(RUN("rook", "draw", ",A,B,C\nA,,x,\nB,,,x\nC,x,,")->errors.data, "--forbidden");
    assert_contains(RUN("rook", "sample", table, "--forbidden")->errors.data, "rook draw");
    assert_int_equal(RUN("rook", "sample", ",A,B\nB,1,0\nA,0,1")->errors.length, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_and_tables_are_read),
        cmocka_unit_test(doubtful_input_is_refused_with_its_place),
        cmocka_unit_test(nested_lists_are_households),
        cmocka_unit_test(a_result_reads_back),
        cmocka_unit_test(tables_that_may_be_misread_get_a_warning),
    };
    return RUN_TESTS(tests);
}
