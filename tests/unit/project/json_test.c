/* The quick way into jansson, against jansson on the whole text. */
#include "sdk/text/json.h"
#include "sdk/text/json_bulk.h"
#include "tests/support/support.h"

#define ROW "0123456789abcdef0123456789abcdef"

static const char sample[] = "{\n  \"" ROW "\" : [\"short\", \"" ROW "1\",\n\t\"" ROW "\\n\\\"\", 1, 23, true, \"\"],\n"
                             "  \"b\": {\"c\": \"" ROW " :  [ 2\", \"d\": [[\"" ROW "3\"], {}]},\r\n"
                             "  \"e\\\\\": \"" ROW "4\"\n}\n";

/* Whether the text is JSON. */
static bool assert_agrees(const char *text)
{
    g_autoptr(json_t) expected = json_loads(text, JSON_REJECT_DUPLICATES, NULL);
    g_autoptr(json_t) found = hk_json_load_bulk(text);
    if (expected ? !json_equal(expected, found) : found != NULL)
        cr_assert_fail("they disagree on %s", text);
    return expected != NULL;
}

Test(bulk_json, every_string_returns_to_its_place)
{
    cr_assert(assert_agrees(sample));
    cr_assert(assert_agrees("[\"" ROW "é\", \"" ROW "\\u00e9\"]"));
}

Test(bulk_json, a_text_that_is_cut_off_or_has_any_byte_changed_or_added_gets_janssons_verdict)
{
    int valid = 0, tried = 0;
    for (gssize at = 0; sample[at]; at++) {
        g_autofree char *cut = g_strndup(sample, (size_t)at);
        assert_agrees(cut);
        for (const char *byte = "\"\\:,[]{} \n\t\x01"
                                "1bc";
             *byte; byte++, tried += 2) {
            g_autoptr(GString) text = g_string_insert_c(g_string_new(sample), at, *byte);
            valid += assert_agrees(text->str);
            valid += assert_agrees(g_string_erase(text, at + 1, 1)->str);
        }
    }
    cr_assert(valid > tried / 4 && valid < tried * 3 / 4, "%d of %d are valid, which proves little", valid, tried);
}

Test(bulk_json, an_error_after_long_strings_names_its_place_in_the_whole_text)
{
    g_autoptr(GError) error = NULL;
    cr_assert_null(hk_json_parse("[\n    \"" ROW "\",\n    \"" ROW "\", ?]", "a.json", JSON_REJECT_DUPLICATES, &error));
    test_assert_contains(error->message, "a.json:3:41: ");
}
