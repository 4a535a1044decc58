#include "sdk/asm/listing.h"

#include <string.h>

enum { MACRO_GAP = 256 };

/* A far jump's two forms. */
typedef struct {
    guint index;
    GArray *near, *far; /* HkListed */
    bool reaches;
} FarJump;

HkListed *hk_listing_line(const HkListing *listing, guint index)
{
    return &g_array_index(listing->lines, HkListed, index);
}

HkResult hk_listing_evaluate(HkListing *listing, const HkListed *listed, const HkExpr *expr)
{
    return hk_evaluate(&listing->symbols, expr, (HkPlace){HK_SECTION_CODE, listed->offset});
}

bool hk_listing_locate(const HkListed *listed, GError **error)
{
    const HkLine *line = &listed->line;
    g_autofree char *text = g_strjoin(" ", line->word, *line->word ? line->rest : line->comment, NULL);
    g_prefix_error(error, "%s: line %d of its code, after %s (%s): ", line->file, line->number,
                   *listed->scope ? listed->scope : "the start", g_strstrip(text));
    return false;
}

void hk_listing_free(HkListing *listing)
{
    g_hash_table_unref(listing->entries);
    g_array_unref(listing->lines);
    hk_symbol_table_clear(&listing->symbols);
    hk_parser_clear(&listing->parser);
    g_free(listing);
}

static void clear_far_jump(gpointer data)
{
    FarJump *jump = data;
    g_array_unref(jump->near);
    g_array_unref(jump->far);
}

/* Names that clash are reported by the printer, which knows where each came from. */
static void define_items(HkListing *listing)
{
    for (guint i = 0; i < listing->unit->items->len; i++) {
        const HkItem *item = listing->unit->items->pdata[i];
        if (!item->name)
            continue;
        HkPlace place = {HK_SECTION_ITEMS + (int)i, 0};
        if (item->kind == HK_ITEM_CONSTANT)
            place = (HkPlace){0, item->value};
        else if (item->kind == HK_ITEM_MACRO)
            place = (HkPlace){HK_SECTION_CODE, 0};
        HkSymbol *symbol = hk_symbol_define(&listing->symbols, item->name, place, NULL);
        if (symbol)
            symbol->width = item->flags & HK_ITEM_ZERO_PAGE ? HK_WIDTH_ZERO_PAGE : HK_WIDTH_ABSOLUTE;
    }
}

/* Before the code is read, where such a name would be taken for the register. */
static bool check_externals(const HkUnit *unit, GError **error)
{
    for (guint i = 0; i < unit->items->len; i++) {
        const HkItem *item = unit->items->pdata[i];
        g_autofree char *lower = item->kind == HK_ITEM_EXTERNAL ? g_ascii_strdown(item->name, -1) : NULL;
        if (lower && hk_is_register(unit->target->cpu_id, lower))
            return hk_fail(error, "%s: the name \"%s\" is a register or a condition of the %s. Rename it.",
                           item->origin, item->name, unit->target->cpu);
    }
    return true;
}

static bool is_zero_page(HkListing *listing, const HkListed *listed)
{
    const HkExpr *address = listed->line.operand_count ? listed->line.operands[0].expr : NULL;
    return address && hk_result_is_zero_page(hk_listing_evaluate(listing, listed, address));
}

static bool encode(HkListing *listing, HkListed *listed, GError **error)
{
    bool encoded = listing->set->encode(&listed->line, is_zero_page(listing, listed), &listed->encoding, error);
    int waits = listed->encoding.fetches * listing->unit->target->fetch_waits;
    listed->encoding.cycles += waits;
    listed->encoding.skip_cycles += listed->encoding.skip_cycles ? waits : 0;
    listed->size = listed->encoding.size;
    return encoded;
}

static bool parse_jump_form(HkListing *listing, const HkListed *jump, bool reaches, GArray *form, GError **error)
{
    g_auto(GStrv) texts = g_strsplit(listing->set->expand_jump(&listing->parser, &jump->line, reaches), "\n", -1);
    for (guint i = 0; texts[i + 1]; i++) {
        HkListed part = *jump;
        part.kind = HK_LISTED_INSTRUCTION;
        hk_line_split(&listing->parser, texts[i], &part.line);
        part.line.label = i == 0 ? jump->line.label : NULL;
        part.line.comment = texts[i + 2] ? NULL : jump->line.comment;
        part.line.comment_column = jump->line.comment_column;
        if (!hk_line_parse_operands(&listing->parser, &part.line, true, error) || !encode(listing, &part, error))
            return false;
        g_array_append_val(form, part);
    }
    return true;
}

static bool parse_far_jump(HkListing *listing, HkListed *listed, GArray *jumps, GError **error)
{
    FarJump jump = {listing->lines->len, g_array_new(false, false, sizeof(HkListed)),
                    g_array_new(false, false, sizeof(HkListed)), true};
    g_array_append_val(jumps, jump);
    listed->kind = HK_LISTED_FAR_JUMP;
    if (!parse_jump_form(listing, listed, true, jump.near, error))
        return false;
    listed->size = g_array_index(jump.near, HkListed, 0).size;
    return parse_jump_form(listing, listed, false, jump.far, error);
}

static bool parse_directive(HkListing *listing, HkListed *listed, GError **error)
{
    HkLine *line = &listed->line;
    if (hk_word_is_in(line->word, listing->set->byte_words))
        listed->kind = HK_LISTED_BYTES;
    else if (hk_word_is_in(line->word, listing->set->word_words))
        listed->kind = HK_LISTED_WORDS;
    else if (g_str_equal(line->word, listing->set->entry_word))
        listed->kind = HK_LISTED_ENTRIES;
    else if (g_str_equal(line->word, "=") && line->label)
        listed->kind = HK_LISTED_CONSTANT;
    else
        return hk_fail(error, "this is not an instruction, or a directive that a unit's code may use");
    if (!hk_line_parse_operands(&listing->parser, line, false, error))
        return false;
    if (line->operand_count == 0 || (listed->kind == HK_LISTED_CONSTANT && line->operand_count > 1))
        return hk_fail(error, "%s cannot take %d operands", line->word, line->operand_count);

    for (int i = 0; i < line->operand_count; i++) {
        const HkExpr *expr = line->operands[i].expr;
        if (!expr || (listed->kind == HK_LISTED_ENTRIES && expr->kind != HK_EXPR_NAME))
            return hk_fail(error, "%s needs %s", line->word, expr ? "names" : "numbers in a unit's code");
        if (listed->kind == HK_LISTED_ENTRIES)
            g_hash_table_add(listing->entries, (gpointer)expr->name);
    }
    listed->size = line->operand_count * (listed->kind == HK_LISTED_WORDS ? 2 : listed->kind == HK_LISTED_BYTES);
    return true;
}

static const char *find_origin(const HkListing *listing, const char *name)
{
    for (guint i = 0; i < listing->lines->len; i++) {
        if (g_strcmp0(hk_listing_line(listing, i)->line.label, name) == 0)
            return hk_listing_line(listing, i)->line.file;
    }
    return hk_unit_find(listing->unit, name)->origin;
}

static bool define_label(HkListing *listing, const HkListed *listed, GError **error)
{
    const char *name = listed->line.label;
    bool outlives_macro = !strchr(name, '@') || listed->kind == HK_LISTED_CONSTANT;
    if (name[0] == ':' || (listed->item->kind == HK_ITEM_MACRO && outlives_macro)) {
        hk_fail(error, "a unit's code cannot have unnamed labels, nor a macro any name but a label's; write @name:");
        return hk_listing_locate(listed, error);
    }
    /* A clash comes from the user's names, so its place is in the project and not in the code. */
    HkSymbol *symbol = hk_symbol_define(&listing->symbols, name, (HkPlace){HK_SECTION_CODE, 0}, NULL);
    if (!symbol)
        return hk_fail(error, "%s: the name \"%s\" is also made by %s. Rename one of them.", listed->line.file, name,
                       find_origin(listing, name));
    symbol->width = HK_WIDTH_ABSOLUTE;
    if (listed->kind == HK_LISTED_CONSTANT)
        symbol->expr = listed->line.operands[0].expr;
    if (name[0] == '_' && !strchr(name, '@'))
        g_hash_table_add(listing->entries, (gpointer)name);
    return true;
}

static bool parse_line(HkListing *listing, HkListed *listed, GArray *jumps, GError **error)
{
    HkLine *line = &listed->line;
    if (*line->word == '\0')
        return *line->rest == '\0' || hk_fail(error, "unexpected \"%s\"", line->rest);
    if (listing->set->is_mnemonic(line->word)) {
        listed->kind = HK_LISTED_INSTRUCTION;
        return hk_line_parse_operands(&listing->parser, line, true, error) && encode(listing, listed, error);
    }
    if (listing->set->expand_jump(&listing->parser, line, true))
        return parse_far_jump(listing, listed, jumps, error);
    return parse_directive(listing, listed, error);
}

static bool parse_item(HkListing *listing, const HkItem *item, GArray *jumps, GError **error)
{
    g_auto(GStrv) texts = g_strsplit(item->text, "\n", -1);
    if (item->kind == HK_ITEM_MACRO)
        listing->parser.scope = item->name;
    for (int i = 0; texts[i]; i++) {
        HkListed listed = {.line = {.file = item->origin ? item->origin : "routines", .number = i + 1}, .item = item};
        hk_line_split(&listing->parser, texts[i], &listed.line);
        hk_line_enter(&listing->parser, &listed.line);
        listed.scope = listing->parser.scope;
        listed.indent = (int)strspn(texts[i], " ");
        if (!parse_line(listing, &listed, jumps, error))
            return hk_listing_locate(&listed, error);
        if (listed.line.label && !define_label(listing, &listed, error))
            return false;
        g_array_append_val(listing->lines, listed);
    }
    return true;
}

static bool parse_items(HkListing *listing, HkItemKind kind, GArray *jumps, GError **error)
{
    for (guint i = 0; i < listing->unit->items->len; i++) {
        const HkItem *item = listing->unit->items->pdata[i];
        if (item->kind == kind && !parse_item(listing, item, jumps, error))
            return false;
    }
    return true;
}

static void settle_zero_page(HkListing *listing)
{
    for (guint i = 0; i < listing->lines->len; i++) {
        HkListed *listed = hk_listing_line(listing, i);
        if (listed->kind == HK_LISTED_INSTRUCTION && !listed->encoding.zero_page && is_zero_page(listing, listed))
            listed->zero_page_known_late = encode(listing, listed, NULL) && listed->encoding.zero_page;
    }
}

static void place_lines(HkListing *listing)
{
    listing->size = listing->code_size = 0;
    for (guint i = 0; i < listing->lines->len; i++) {
        HkListed *listed = hk_listing_line(listing, i);
        bool in_macro = listed->item->kind == HK_ITEM_MACRO;
        if (in_macro && (i == 0 || listed[-1].item != listed->item)) {
            listing->size += MACRO_GAP;
            hk_symbol_declare(&listing->symbols, listed->item->name)->place.offset = listing->size;
        }
        listed->offset = listing->size;
        listing->size += listed->size;
        listing->code_size += in_macro ? 0 : listed->size;
        if (listed->line.label)
            hk_symbol_declare(&listing->symbols, listed->line.label)->place.offset = listed->offset;
    }
}

static bool reaches(HkListing *listing, const HkListed *listed, const HkExpr *expr)
{
    HkResult target = hk_listing_evaluate(listing, listed, expr);
    int distance = target.place.offset - (listed->offset + listed->size);
    return target.known && target.place.section == HK_SECTION_CODE && distance >= -128 && distance <= 127;
}

/* Jumps only grow, so this ends. */
static void lengthen_jumps(HkListing *listing, GArray *jumps)
{
    for (bool grew = true; grew;) {
        grew = false;
        place_lines(listing);
        for (guint i = 0; i < jumps->len; i++) {
            FarJump *jump = &g_array_index(jumps, FarJump, i);
            HkListed *listed = hk_listing_line(listing, jump->index);
            if (!jump->reaches || reaches(listing, listed, g_array_index(jump->near, HkListed, 0).encoding.fills->expr))
                continue;
            jump->reaches = false;
            grew = true;
            listed->size = 0;
            for (guint part = 0; part < jump->far->len; part++)
                listed->size += g_array_index(jump->far, HkListed, part).size;
        }
    }
}

static void replace_far_jumps(HkListing *listing, const GArray *jumps)
{
    g_autoptr(GArray) old = listing->lines;
    listing->lines = g_array_sized_new(false, false, sizeof(HkListed), old->len + jumps->len);
    for (guint i = 0, next = 0; i < old->len; i++) {
        const HkListed *listed = &g_array_index(old, HkListed, i);
        if (listed->kind != HK_LISTED_FAR_JUMP) {
            g_array_append_vals(listing->lines, listed, 1);
            continue;
        }
        const FarJump *jump = &g_array_index(jumps, FarJump, next++);
        const GArray *form = jump->reaches ? jump->near : jump->far;
        g_array_append_vals(listing->lines, form->data, form->len);
    }
    place_lines(listing);
}

static bool check_expression(HkListing *listing, const HkExpr *expr, GError **error)
{
    if (!expr)
        return true;
    if (expr->kind >= HK_EXPR_REMAINDER || expr->kind == HK_EXPR_NOT || expr->kind == HK_EXPR_DEFINED)
        return hk_fail(error, "not every assembler has this operator; use a template's {expression}");
    if (expr->kind == HK_EXPR_NAME && !hk_symbol_declare(&listing->symbols, expr->name)->defined)
        return hk_fail(error, "%s is not defined", expr->name);
    return check_expression(listing, expr->left, error) && check_expression(listing, expr->right, error);
}

/* Some assemblers let a value that does not fit pass silently. */
static bool check_fill(HkListing *listing, HkListed *listed, HkFill fill, GError **error)
{
    if (fill.kind == HK_FILL_RELATIVE)
        return reaches(listing, listed, fill.expr) || hk_fail(error, "the branch does not reach; use a far jump");
    HkResult result = hk_listing_evaluate(listing, listed, fill.expr);
    if (!hk_result_is_number(result))
        return true;
    int value = result.place.offset;
    if (fill.kind == HK_FILL_BYTE && value < 0 && value >= -256) {
        for (int i = 0; i < listed->line.operand_count; i++) {
            HkOperand *operand = &listed->line.operands[i];
            if (operand->expr == fill.expr)
                operand->expr = hk_expr_new(&listing->parser, HK_EXPR_LOW, operand->expr, NULL);
        }
        return true;
    }
    uint8_t scratch[2] = {0};
    return hk_fill(listing->set, fill.kind, value, 0, scratch, error);
}

static bool check_line(HkListing *listing, HkListed *listed, GError **error)
{
    for (int i = 0; i < listed->line.operand_count; i++) {
        const HkExpr *expr = listed->line.operands[i].expr;
        if (!check_expression(listing, expr, error) ||
            (listed->kind == HK_LISTED_BYTES && !check_fill(listing, listed, (HkFill){HK_FILL_BYTE, 0, expr}, error)))
            return false;
    }
    for (int i = 0; i < listed->encoding.fill_count; i++) {
        if (!check_fill(listing, listed, listed->encoding.fills[i], error))
            return false;
    }
    return true;
}

HkListing *hk_listing_new(const HkUnit *unit, GError **error)
{
    if (!check_externals(unit, error))
        return NULL;
    g_autoptr(HkListing) listing = g_new0(HkListing, 1);
    listing->unit = unit;
    listing->set = hk_instruction_set(unit->target->cpu_id);
    listing->lines = g_array_new(false, false, sizeof(HkListed));
    listing->entries = g_hash_table_new(g_str_hash, g_str_equal);
    hk_parser_init(&listing->parser, unit->target->cpu_id, true);
    hk_symbol_table_init(&listing->symbols, listing->set->sixteen_bits);
    define_items(listing);

    g_autoptr(GArray) jumps = g_array_new(false, false, sizeof(FarJump));
    g_array_set_clear_func(jumps, clear_far_jump);
    if (!parse_items(listing, HK_ITEM_CODE, jumps, error) || !parse_items(listing, HK_ITEM_MACRO, jumps, error))
        return NULL;
    settle_zero_page(listing);
    lengthen_jumps(listing, jumps);
    replace_far_jumps(listing, jumps);

    for (guint i = 0; i < listing->lines->len; i++) {
        if (!check_line(listing, hk_listing_line(listing, i), error)) {
            hk_listing_locate(hk_listing_line(listing, i), error);
            return NULL;
        }
    }
    hk_listing_find_runs(listing);
    return hk_listing_fill_figures(listing, error) ? g_steal_pointer(&listing) : NULL;
}
