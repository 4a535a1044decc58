#include "editor/debugger/game/banks.h"

#include "sdk/text/text.h"

#include <string.h>

/* No mapper moves less than a page, so an address keeps its place within one. */
enum { PAGE = 0x2000, WINDOW = 0x4000, MEMORY = 0x10000, NES_ROM = 0x8000, SHORTEST_SIGNATURE = 16 };

/* How far code is read from an entry: an exported routine's, the game's own, and one that the game's own calls. */
enum { EXPORTED_SPAN = 1024, OWN_SPAN = 256, CALLED_SPAN = 128 };

/* Any of the game's code may name a slot's field. But only a check's routine stores its answer, and only code in the
 * same bank calls a routine in the same window. */
enum { MENTION = 1, TELLTALE = 8, CONVINCING = 3 };

typedef enum { NOTHING, FIELD, ANSWER, ENTRY } Role;

typedef struct {
    HkProgramRom rom;
    bool is_6502;
    GArray *routines;
    uint8_t roles[MEMORY];
    uint16_t variables[MEMORY]; /* the start of the array that an address is in */
    int counted[MEMORY][2];     /* the reading in which a variable last scored, as a mention and as a telltale */
    int reading;
} Finder;

typedef struct {
    int address; /* HK_UNSET if it has none */
    bool stores, calls;
} Operand;

static HkProbeRoutine *routine_at(const Finder *finder, guint index)
{
    return &g_array_index(finder->routines, HkProbeRoutine, index);
}

static void mark(Finder *finder, Role role, int address, int count, int stride)
{
    for (int i = 0; address != HK_UNSET && i < count; i++) {
        finder->roles[(address + i * stride) % MEMORY] = (uint8_t)role;
        finder->variables[(address + i * stride) % MEMORY] = (uint16_t)address;
    }
}

static void mark_addresses(Finder *finder, const HkProbe *probe)
{
    for (const HkProbeGroup *group = probe->groups; group < probe->groups + probe->group_count; group++)
        for (int i = 0; i < HK_BIND_COUNT; i++)
            mark(finder, FIELD, group->arrays[i], group->group->slots, group->strides[i]);
    for (const HkProbeCheck *check = probe->checks; check < probe->checks + probe->check_count; check++)
        for (int i = HK_REPORT_HITS; i < HK_REPORT_COUNT; i++)
            mark(finder, ANSWER, check->report[i], 1, 1);
    for (guint i = 0; i < finder->routines->len; i++)
        mark(finder, ENTRY, routine_at(finder, i)->entry.address, 1, 1);
}

/* What the three bytes would do if an instruction started at the first. */
static Operand decode(const Finder *finder, const uint8_t *code)
{
    int opcode = code[0], word = code[1] | code[2] << 8;
    if (!finder->is_6502) /* ld (nn),a and ld (nn),hl; call and jp */
        return (Operand){word, opcode == 0x32 || opcode == 0x22, opcode == 0xCD || opcode == 0xC3};
    /* Bits 2 to 4 are the addressing mode. Stores are $80 to $9F, and inc is $E6 or $EE. */
    bool zero_page = (opcode & 0x0C) == 0x04, calls = opcode == 0x20 || opcode == 0x4C;
    bool absolute = (opcode & 0x0C) == 0x0C || (opcode & 0x1F) == 0x19 || calls;
    return (Operand){zero_page  ? code[1]
                     : absolute ? word
                                : HK_UNSET,
                     opcode >> 5 == 4 || (opcode & 0xF7) == 0xE6, calls};
}

/* How much the code at `address` looks like a collision routine of this game, if it is `shift` further on in the ROM.
 */
static int score_code(Finder *finder, int shift, int address, int span, bool follow_calls)
{
    int score = 0, start = address + shift;
    for (int at = start; start >= 0 && at < start + span && (size_t)at + 3 <= finder->rom.size; at++) {
        Operand operand = decode(finder, finder->rom.bytes + at);
        if (operand.address == HK_UNSET)
            continue;
        bool near_call = operand.calls && operand.address / WINDOW == address / WINDOW;
        if (near_call && follow_calls)
            score += score_code(finder, shift, operand.address, CALLED_SPAN, false);
        Role role = finder->roles[operand.address];
        bool telltale = role == ENTRY ? near_call : role == ANSWER && operand.stores;
        int *counted = &finder->counted[finder->variables[operand.address]][telltale];
        if ((telltale || role == FIELD || role == ANSWER) && *counted != finder->reading) {
            *counted = finder->reading;
            score += telltale ? TELLTALE : MENTION;
        }
    }
    return score;
}

/* The exported routines in one window of 16 KB follow each other in the ROM, so each is evidence for all. */
static bool are_together(const HkProbeRoutine *a, const HkProbeRoutine *b)
{
    return a == b || (!a->own && !b->own && a->entry.address / WINDOW == b->entry.address / WINDOW);
}

static int span_of(const Finder *finder, const HkProbeRoutine *routine)
{
    int span = 1, address = routine->entry.address;
    while (span < EXPORTED_SPAN && finder->roles[(address + span) % MEMORY] != ENTRY)
        span++;
    return routine->own ? OWN_SPAN : span;
}

static int score_page(Finder *finder, size_t page, const HkProbeRoutine *routine)
{
    int score = 0, shift = ((int)page - routine->entry.address / PAGE) * PAGE;
    for (guint i = 0; i < finder->routines->len; i++) {
        const HkProbeRoutine *other = routine_at(finder, i);
        finder->reading++;
        if (are_together(routine, other))
            score += score_code(finder, shift, other->entry.address, span_of(finder, other), other->own != NULL);
    }
    return score;
}

/* How many bytes from `start` within a page two pages have alike, up to a signature's worth. */
static int alike(const Finder *finder, size_t a, size_t b, int start)
{
    const uint8_t *first = finder->rom.bytes + a * PAGE, *second = finder->rom.bytes + b * PAGE;
    size_t end = MIN(PAGE, finder->rom.size - MAX(a, b) * PAGE), at = (size_t)start;
    while (at < end && at < (size_t)start + HK_LONGEST_SIGNATURE && first[at] == second[at])
        at++;
    return (int)at - start;
}

static size_t page_count(const Finder *finder)
{
    return (finder->rom.size + PAGE - 1) / PAGE;
}

/* The page that holds the routine, or HK_UNSET if no one is the clear winner. Copies of one page do not compete. */
static int find_page(Finder *finder, const HkProbeRoutine *routine)
{
    const HkSymbol *entry = &routine->entry;
    size_t first = 0, end = page_count(finder), best_page = 0;
    if (entry->rom_size > 0 && (size_t)entry->rom_start < finder->rom.size) {
        first = (size_t)entry->rom_start / PAGE;
        end = MIN(end, (size_t)(entry->rom_start + entry->rom_size - 1) / PAGE + 1);
    }
    if (first + 1 == end)
        return (int)first;
    int best = 0;
    bool tied = false;
    for (size_t page = first; page < end; page++) {
        int score = score_page(finder, page, routine);
        if (score > best) {
            best = score;
            best_page = page;
            tied = false;
        } else if (score == best) {
            tied |= alike(finder, page, best_page, entry->address % PAGE) < SHORTEST_SIGNATURE;
        }
    }
    return best >= CONVINCING && !tied ? (int)best_page : HK_UNSET;
}

/* Long enough to differ from every page that is not a copy. */
static HkBankSignature sign(const Finder *finder, size_t page, int address)
{
    int start = MIN(address % PAGE, PAGE - SHORTEST_SIGNATURE), room = alike(finder, page, page, start);
    HkBankSignature signature = {.address = address - address % PAGE + start, .length = MIN(room, SHORTEST_SIGNATURE)};
    for (size_t other = 0; other < page_count(finder); other++) {
        int same = alike(finder, page, other, start);
        if (same < room)
            signature.length = MAX(signature.length, same + 1);
    }
    if (signature.length > 0)
        memcpy(signature.bytes, finder->rom.bytes + page * PAGE + start, (size_t)signature.length);
    return signature;
}

static void add_or_merge(GArray *routines, const HkProbeRoutine *routine)
{
    for (guint i = 0; i < routines->len; i++) {
        HkProbeRoutine *known = &g_array_index(routines, HkProbeRoutine, i);
        if (known->entry.address == routine->entry.address &&
            memcmp(&known->bank, &routine->bank, sizeof known->bank) == 0) {
            known->reads |= routine->reads;
            known->answers |= routine->answers;
            known->starts_afresh |= routine->starts_afresh;
            known->reads_map |= routine->reads_map;
            if (routine->mover && !known->mover) {
                known->mover = routine->mover;
                known->move = routine->move;
                known->by_address = routine->by_address;
            }
            return;
        }
    }
    g_array_append_vals(routines, routine, 1);
}

static void leave_unjudged(HkProbe *probe, HkProbeRoutine *routine)
{
    if ((routine->answers || routine->mover) && !probe->problem) {
        g_autofree char *name = hk_printable(routine->own ? routine->own : "the exported routines");
        probe->problem = g_strdup_printf("it cannot be told which bank holds %s, so its answers are not judged; on the "
                                         "NES, name a .dbg or .mlb file with --symbols",
                                         name);
    }
    routine->answers = 0;
    routine->mover = NULL;
    routine->reads_map = routine->starts_afresh = false;
}

/* `pages` has the answers for the routines before this one. */
static int page_of(Finder *finder, guint index, const int *pages)
{
    const HkProbeRoutine *routine = routine_at(finder, index);
    for (guint i = 0; routine->entry.rom_size == 0 && i < index; i++) {
        const HkProbeRoutine *other = routine_at(finder, i);
        if (are_together(routine, other) && routine->entry.address / PAGE == other->entry.address / PAGE)
            return pages[i];
    }
    return find_page(finder, routine);
}

void hk_probe_find_banks(HkProbe *probe, const HkGame *game)
{
    g_autofree Finder *finder = g_new0(Finder, 1);
    g_autoptr(GArray) routines = finder->routines = probe->routines;
    g_autofree int *pages = g_new0(int, routines->len);
    finder->rom = hk_game_program(game);
    finder->is_6502 = game->kind == HK_MACHINE_NES;
    mark_addresses(finder, probe);

    probe->routines = g_array_new(false, false, sizeof(HkProbeRoutine));
    for (guint i = 0; i < routines->len; i++) {
        HkProbeRoutine routine = *routine_at(finder, i);
        int address = routine.entry.address;
        bool banked =
            routine.entry.any_window || (address >= finder->rom.banked_start && address < finder->rom.banked_end);
        pages[i] = banked ? page_of(finder, i, pages) : HK_UNSET;
        if (pages[i] == HK_UNSET) {
            if (banked)
                leave_unjudged(probe, &routine);
            add_or_merge(probe->routines, &routine);
            continue;
        }
        int first = routine.entry.any_window ? NES_ROM + address % PAGE : address;
        for (int at = first; at < (routine.entry.any_window ? MEMORY : first + 1); at += PAGE) {
            routine.entry.address = (uint16_t)at;
            routine.bank = sign(finder, (size_t)pages[i], at);
            add_or_merge(probe->routines, &routine);
        }
    }
}
