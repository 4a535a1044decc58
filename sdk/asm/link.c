#include "sdk/asm/program.h"

#include <string.h>

typedef struct {
    HkModule *module;
    HkAssembly *assembly;
    int *addresses; /* of each section */
    int *offsets;   /* of each section in the file; G_MININT for RAM */
} Linker;

void hk_assembly_free(HkAssembly *assembly)
{
    g_byte_array_unref(assembly->bytes);
    g_hash_table_unref(assembly->labels);
    g_hash_table_unref(assembly->symbols);
    g_free(assembly);
}

int hk_assembly_symbol(const HkAssembly *assembly, const char *name)
{
    gpointer value;
    return g_hash_table_lookup_extended(assembly->symbols, name, NULL, &value) ? GPOINTER_TO_INT(value) : -1;
}

static void make_file(Linker *linker, int size)
{
    g_byte_array_set_size(linker->assembly->bytes, (guint)size);
    if (size > 0)
        memset(linker->assembly->bytes->data, linker->module->program->fill, (size_t)size);
}

static bool place_segments(Linker *linker, GError **error)
{
    const HkProgram *program = linker->module->program;
    int address = 0, end = 0x10000, to_file = 0, file_size = program->file_size;
    bool in_file = false, has_origin = false;
    for (int i = 0; i < program->segment_count; i++) {
        const HkSegment *segment = &program->segments[i];
        const HkSection *section = &linker->module->sections[i + 1];
        if (segment->start != HK_UNSET) {
            address = segment->start;
            in_file = segment->offset != HK_UNSET;
            to_file = segment->offset - address;
        }
        if (segment->align > 0 && section->used)
            address += (segment->align - address % segment->align) % segment->align;
        end = segment->end ? segment->end : end;
        linker->addresses[i + 1] = address;
        linker->offsets[i + 1] = in_file ? address + to_file : G_MININT;
        if (in_file && section->size > 0) {
            linker->assembly->origin = has_origin ? linker->assembly->origin : address;
            has_origin = true;
            file_size = MAX(file_size, address + to_file + section->size);
        }
        address += section->size;
        if (address > end && section->size > 0)
            return hk_fail(error, "%s: segment %s is %d bytes too large", program->name, segment->name, address - end);
    }
    make_file(linker, file_size);
    return true;
}

static bool place_by_origin(Linker *linker, GError **error)
{
    const GArray *statements = linker->module->statements;
    int lowest = G_MAXINT, end = 0;
    for (guint i = 0; i < statements->len; i++) {
        const HkStatement *statement = &g_array_index(statements, HkStatement, i);
        if (statement->size == 0)
            continue;
        lowest = MIN(lowest, statement->place.offset);
        end = MAX(end, statement->place.offset + statement->size);
        if (end > 0x10000)
            return hk_fail(error, "%s:%d: the program runs past $FFFF", statement->line.file, statement->line.number);
    }
    linker->assembly->origin = MIN(lowest, end);
    linker->offsets[0] = -linker->assembly->origin;
    make_file(linker, MAX(end - linker->assembly->origin, linker->module->program->file_size));
    return true;
}

static bool fill(Linker *linker, const HkStatement *statement, HkFill part, uint8_t *bytes, GError **error)
{
    int value, next = linker->addresses[statement->place.section] + statement->place.offset + statement->size;
    HkPlace here = statement->place;
    /* ca65's * moves on with each item of a list; pasmo's $ stays at the start of the line. */
    if (statement->kind != HK_STATEMENT_INSTRUCTION && here.section != 0)
        here.offset += part.offset;
    return hk_evaluate_number(&linker->module->symbols, part.expr, here, &value, error) &&
           hk_fill(linker->module->set, part.kind, value, next, bytes + part.offset, error);
}

static bool write_list(Linker *linker, const HkStatement *statement, uint8_t *bytes, GError **error)
{
    bool words = statement->kind == HK_STATEMENT_WORDS;
    for (int i = 0, offset = 0; i < statement->line.operand_count; i++) {
        const HkOperand *operand = &statement->line.operands[i];
        if (!operand->expr && !words) {
            memcpy(bytes + offset, operand->text, (size_t)operand->length);
            offset += operand->length;
            continue;
        }
        if (!fill(linker, statement, (HkFill){words ? HK_FILL_WORD : HK_FILL_BYTE, offset, operand->expr}, bytes,
                  error))
            return false;
        offset += words ? 2 : 1;
    }
    return true;
}

static bool check_assert(Linker *linker, const HkStatement *statement, GError **error)
{
    const HkLine *line = &statement->line;
    int value;
    if (!hk_evaluate_number(&linker->module->symbols, line->operands[0].expr, statement->place, &value, error))
        return false;
    bool has_message = line->operand_count == 3 && line->operands[2].text;
    return value || hk_fail(error, "%s", has_message ? line->operands[2].text : "assertion failed");
}

static bool write_statement(Linker *linker, const HkStatement *statement, GError **error)
{
    if (statement->kind == HK_STATEMENT_ASSERT)
        return check_assert(linker, statement, error);
    if (statement->size == 0)
        return true;
    int offset = linker->offsets[statement->place.section];
    if (offset == G_MININT)
        return statement->kind == HK_STATEMENT_SPACE || hk_fail(error, "a segment in RAM can only reserve space");

    uint8_t *bytes = linker->assembly->bytes->data + (offset + statement->place.offset);
    switch (statement->kind) {
    case HK_STATEMENT_INSTRUCTION:
        memcpy(bytes, statement->encoding.bytes, (size_t)statement->size);
        for (int i = 0; i < statement->encoding.fill_count; i++) {
            if (!fill(linker, statement, statement->encoding.fills[i], bytes, error))
                return false;
        }
        return true;
    case HK_STATEMENT_BINARY: memcpy(bytes, statement->data, (size_t)statement->size); return true;
    case HK_STATEMENT_SPACE:
        bytes[0] = statement->place.section == 0 ? 0 : linker->module->program->fill;
        if (statement->line.operand_count == 2 &&
            !fill(linker, statement, (HkFill){HK_FILL_BYTE, 0, statement->line.operands[1].expr}, bytes, error))
            return false;
        memset(bytes, bytes[0], (size_t)statement->size);
        return true;
    default: return write_list(linker, statement, bytes, error);
    }
}

static void list_symbols(Linker *linker)
{
    GHashTableIter iterator;
    gpointer value;
    g_hash_table_iter_init(&iterator, linker->module->symbols.by_name);
    while (g_hash_table_iter_next(&iterator, NULL, &value)) {
        const HkSymbol *symbol = value;
        HkExpr name = {.kind = HK_EXPR_NAME, .name = symbol->name};
        HkResult result = hk_evaluate(&linker->module->symbols, &name, symbol->place);
        if (!result.known || symbol->name[0] == ':' || strchr(symbol->name + 1, '@'))
            continue;
        char *key = g_strdup(symbol->name);
        g_hash_table_insert(linker->assembly->symbols, key, GINT_TO_POINTER(result.place.offset));
        if (symbol->label)
            g_hash_table_add(linker->assembly->labels, key);
    }
}

static HkAssembly *module_link(HkModule *module, GError **error)
{
    g_autoptr(HkAssembly) assembly = g_new0(HkAssembly, 1);
    assembly->bytes = g_byte_array_new();
    assembly->symbols = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    assembly->labels = g_hash_table_new(g_str_hash, g_str_equal);

    size_t table_size = sizeof(int) * (size_t)(module->program->segment_count + 1);
    Linker linker = {module, assembly, hk_parser_allocate(&module->parser, table_size),
                     hk_parser_allocate(&module->parser, table_size)};
    if (!(module->section == 0 ? place_by_origin(&linker, error) : place_segments(&linker, error)))
        return NULL;
    module->symbols.addresses = linker.addresses;

    for (guint i = 0; i < module->statements->len; i++) {
        const HkStatement *statement = &g_array_index(module->statements, HkStatement, i);
        if (!write_statement(&linker, statement, error)) {
            g_prefix_error(error, "%s:%d: ", statement->line.file, statement->line.number);
            return NULL;
        }
    }
    list_symbols(&linker);
    return g_steal_pointer(&assembly);
}

HkAssembly *hk_assemble(const HkProgram *program, GError **error)
{
    g_autoptr(GArray) statements = g_array_new(false, false, sizeof(HkStatement));
    g_autoptr(GArray) section_stack = g_array_new(false, false, sizeof(int));
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_autofree HkSection *sections = g_new0(HkSection, (gsize)program->segment_count + 1);
    HkModule module = {
        .program = program,
        .set = hk_instruction_set(program->cpu),
        .statements = statements,
        .sections = sections,
        .section = hk_instruction_set(program->cpu)->has_segments ? -1 : 0,
        .section_stack = section_stack,
        .files = files,
    };
    hk_parser_init(&module.parser, program->cpu, false);
    hk_symbol_table_init(&module.symbols, module.set->sixteen_bits);
    HkAssembly *assembly = hk_module_read(&module, error) ? module_link(&module, error) : NULL;
    hk_symbol_table_clear(&module.symbols);
    hk_parser_clear(&module.parser);
    return assembly;
}
