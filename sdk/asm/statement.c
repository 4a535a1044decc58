#include "sdk/asm/program.h"

#include <string.h>

enum { MAX_SECTION_BYTES = 1 << 24 };

static bool select_segment(HkModule *module, const char *name, GError **error)
{
    for (int i = 0; i < module->program->segment_count; i++) {
        if (g_str_equal(module->program->segments[i].name, name)) {
            module->section = i + 1;
            module->sections[i + 1].used = true;
            return true;
        }
    }
    return hk_fail(error, "the segment map has no \"%s\"", name);
}

static bool need_section(HkModule *module, GError **error)
{
    return module->section >= 0 || select_segment(module, "CODE", error);
}

static HkPlace here(const HkModule *module)
{
    int section = MAX(module->section, 0);
    return (HkPlace){section, module->sections[section].size};
}

bool hk_module_evaluate(HkModule *module, const HkExpr *expr, int *number, GError **error)
{
    return hk_evaluate_number(&module->symbols, expr, here(module), number, error);
}

static bool expect_operands(const HkLine *line, int least, int most, GError **error)
{
    return (line->operand_count >= least && line->operand_count <= most) ||
           hk_fail(error, "%s cannot take %d operands", line->word, line->operand_count);
}

static bool expect_string(const HkLine *line, GError **error)
{
    return (line->operand_count == 1 && line->operands[0].form == HK_OPERAND_STRING) ||
           hk_fail(error, "%s needs one string in double quotes", line->word);
}

GBytes *hk_module_load(HkModule *module, HkLine *line, GError **error)
{
    if (!hk_line_parse_operands(&module->parser, line, false, error) || !expect_string(line, error))
        return NULL;
    if (!module->program->include) {
        hk_fail(error, "no file can be included here");
        return NULL;
    }
    GBytes *bytes = module->program->include(line->operands[0].text, module->program->include_data, error);
    if (bytes)
        g_ptr_array_add(module->files, bytes);
    return bytes;
}

static bool add(HkModule *module, HkStatement statement, GError **error)
{
    if (!need_section(module, error))
        return false;
    statement.place = here(module);
    if (statement.size < 0 || statement.size > MAX_SECTION_BYTES - statement.place.offset)
        return hk_fail(error, "%d bytes cannot be placed here", statement.size);
    module->sections[module->section].size += statement.size;
    g_array_append_val(module->statements, statement);
    return true;
}

static bool add_instruction(HkModule *module, HkLine *line, GError **error)
{
    if (!hk_line_parse_operands(&module->parser, line, true, error) || !need_section(module, error))
        return false;
    const HkExpr *address = line->operand_count ? line->operands[0].expr : NULL;
    bool zero_page = address && hk_result_is_zero_page(hk_evaluate(&module->symbols, address, here(module)));
    HkStatement statement = {HK_STATEMENT_INSTRUCTION, .line = *line};
    if (!module->set->encode(line, zero_page, &statement.encoding, error))
        return false;
    statement.size = statement.encoding.size;
    return add(module, statement, error);
}

static int byte_count(const HkLine *line)
{
    int count = 0;
    for (int i = 0; i < line->operand_count; i++)
        count += line->operands[i].expr ? 1 : line->operands[i].length;
    return count;
}

static bool add_bytes(HkModule *module, HkLine *line, GError **error)
{
    return expect_operands(line, 1, G_MAXINT, error) &&
           add(module, (HkStatement){HK_STATEMENT_BYTES, *line, .size = byte_count(line)}, error);
}

static bool add_words(HkModule *module, HkLine *line, GError **error)
{
    return expect_operands(line, 1, G_MAXINT, error) &&
           add(module, (HkStatement){HK_STATEMENT_WORDS, *line, .size = 2 * line->operand_count}, error);
}

static bool add_halves(HkModule *module, HkLine *line, GError **error)
{
    for (int i = 0; i < line->operand_count; i++) {
        HkOperand *operand = &line->operands[i];
        if (!operand->expr)
            return hk_fail(error, "%s cannot take a string", line->word);
        HkExprKind half = g_str_equal(line->word, ".lobytes") ? HK_EXPR_LOW : HK_EXPR_HIGH;
        operand->expr = hk_expr_new(&module->parser, half, operand->expr, NULL);
    }
    return add_bytes(module, line, error);
}

static bool add_space(HkModule *module, HkLine *line, GError **error)
{
    int size;
    if (!expect_operands(line, 1, 2, error) || !need_section(module, error) ||
        !hk_module_evaluate(module, line->operands[0].expr, &size, error))
        return false;
    if (g_str_equal(line->word, ".align")) {
        if (size < 1)
            return hk_fail(error, "cannot align to %d", size);
        size = (size - here(module).offset % size) % size;
    }
    return add(module, (HkStatement){HK_STATEMENT_SPACE, *line, .size = size}, error);
}

static bool add_binary(HkModule *module, HkLine *line, GError **error)
{
    GBytes *bytes = hk_module_load(module, line, error);
    if (!bytes)
        return false;
    int size = (int)MIN(g_bytes_get_size(bytes), G_MAXINT);
    return add(module, (HkStatement){HK_STATEMENT_BINARY, *line, .size = size, .data = g_bytes_get_data(bytes, NULL)},
               error);
}

static bool add_assert(HkModule *module, HkLine *line, GError **error)
{
    if (!expect_operands(line, 2, 3, error))
        return false;
    const HkExpr *action = line->operands[1].expr;
    if (action && action->name && g_str_has_suffix(action->name, "warning"))
        return true;
    HkStatement statement = {HK_STATEMENT_ASSERT, *line, .place = here(module)};
    g_array_append_val(module->statements, statement);
    return true;
}

static bool define_constant(HkModule *module, HkLine *line, GError **error)
{
    if (!line->label || line->operand_count != 1 || !line->operands[0].expr)
        return hk_fail(error, "a constant needs a name and one value");
    HkResult result = hk_evaluate(&module->symbols, line->operands[0].expr, here(module));
    HkSymbol *symbol =
        hk_symbol_define(&module->symbols, line->label, result.known ? result.place : here(module), error);
    if (!symbol)
        return false;
    symbol->expr = result.known ? NULL : line->operands[0].expr;
    symbol->width = result.width;
    symbol->label = result.known && result.place.section != 0;
    return true;
}

static bool define_label(HkModule *module, const char *name, GError **error)
{
    HkSymbol *symbol =
        need_section(module, error) ? hk_symbol_define(&module->symbols, name, here(module), error) : NULL;
    if (!symbol)
        return false;
    bool zero_page = module->section > 0 && module->program->segments[module->section - 1].zero_page;
    symbol->width = zero_page ? HK_WIDTH_ZERO_PAGE : HK_WIDTH_ABSOLUTE;
    symbol->label = true;
    return true;
}

/* With one module, all that matters of an import or export is its address size. */
static bool declare_names(HkModule *module, HkLine *line, GError **error)
{
    for (int i = 0; i < line->operand_count; i++) {
        const HkExpr *name = line->operands[i].expr;
        if (!name || name->kind != HK_EXPR_NAME)
            return hk_fail(error, "%s needs a list of names", line->word);
        if (g_str_has_suffix(line->word, "zp"))
            hk_symbol_declare(&module->symbols, name->name)->width = HK_WIDTH_ZERO_PAGE;
    }
    return true;
}

static bool switch_segment(HkModule *module, HkLine *line, GError **error)
{
    if (g_str_equal(line->word, ".segment"))
        return expect_string(line, error) && select_segment(module, line->operands[0].text, error);
    g_autofree char *name = g_ascii_strup(line->word + 1, -1);
    return select_segment(module, name, error);
}

static bool stack_segment(HkModule *module, HkLine *line, GError **error)
{
    GArray *stack = module->section_stack;
    if (g_str_equal(line->word, ".pushseg")) {
        g_array_append_val(stack, module->section);
        return true;
    }
    if (stack->len == 0)
        return hk_fail(error, ".popseg has no .pushseg");
    module->section = g_array_index(stack, int, stack->len - 1);
    g_array_set_size(stack, stack->len - 1);
    return true;
}

static bool set_origin(HkModule *module, HkLine *line, GError **error)
{
    int address;
    if (!expect_operands(line, 1, 1, error) || !hk_module_evaluate(module, line->operands[0].expr, &address, error))
        return false;
    module->sections[0].size = address;
    return address <= 0xFFFF || hk_fail(error, "org must be at most $FFFF");
}

typedef struct {
    const char *words[HK_CPU_COUNT];
    bool (*run)(HkModule *module, HkLine *line, GError **error);
} Directive;

static const Directive directives[] = {
    {{" = ", " = "}, define_constant},
    {{" .res .align ", " ds defs "}, add_space},
    {{" .export .exportzp .import .importzp .global .globalzp ", " public "}, declare_names},
    {{" .segment .code .rodata .data .bss .zeropage ", ""}, switch_segment},
    {{" .pushseg .popseg ", ""}, stack_segment},
    {{" .lobytes .hibytes ", ""}, add_halves},
    {{" .incbin ", " incbin "}, add_binary},
    {{" .assert ", ""}, add_assert},
    {{"", " org "}, set_origin},
};

bool hk_module_add_line(HkModule *module, HkLine *line, GError **error)
{
    hk_line_enter(&module->parser, line);
    if (line->label && !g_str_equal(line->word, "=") && !define_label(module, line->label, error))
        return false;
    if (*line->word == '\0')
        return *line->rest == '\0' || hk_fail(error, "unexpected \"%s\"", line->rest);
    if (module->set->is_mnemonic(line->word))
        return add_instruction(module, line, error);
    if (g_str_equal(line->word, ".error"))
        return hk_fail(error, "%s", line->rest);

    bool (*run)(HkModule *, HkLine *, GError **) = NULL;
    if (hk_word_is_in(line->word, module->set->byte_words))
        run = add_bytes;
    else if (hk_word_is_in(line->word, module->set->word_words))
        run = add_words;
    for (size_t i = 0; !run && i < G_N_ELEMENTS(directives); i++) {
        if (hk_word_is_in(line->word, directives[i].words[module->program->cpu]))
            run = directives[i].run;
    }
    if (!run)
        return hk_fail(error, "\"%s\" is not an instruction, a macro or a directive of the built-in assembler",
                       line->word);
    return hk_line_parse_operands(&module->parser, line, false, error) && run(module, line, error);
}
