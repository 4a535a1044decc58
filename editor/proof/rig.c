#include "editor/proof/rig.h"

#include "editor/proof/cpu.h"
#include "editor/proof/random.h"
#include "editor/proof/rig_maps.h"
#include "editor/proof/stand_ins.h"
#include "sdk/export/assemble_unit.h"
#include "sdk/export/pieces.h"
#include "sdk/export/print.h"
#include "sdk/project/binding.h"
#include "sdk/routines/slots.h"
#include "sdk/text/error.h"

enum {
    CYCLE_LIMIT = 50 * 1000 * 1000,
    HIT_BYTE = 63, /* the last of the stub's bytes */
    PLACED_BOX_BYTES = 4,
    ZERO_PAGE_START = 2,
    ZERO_PAGE_END = 256,
};

typedef struct {
    int frame, place, pair, scan, test;
    int count, full, a, b;
    int pair_at, first_a, first_b; /* the routine, and its arguments for slot 0 */
    int test_ix, test_inline, scan_ix;
    struct {
        const HkGroup *group;
        int first, stride; /* of its records */
        int listed;        /* the list of their addresses, or -1 */
    } sides[2];
} CheckAddresses;

typedef struct {
    int array[HK_BIND_COUNT], stride[HK_BIND_COUNT];
} GroupAddresses;

struct HkRig {
    HkUnit *unit;
    HkAssembly *assembly;
    const HkProofCpu *cpu;
    HkBareRun *run;
    CheckAddresses *checks;
    int whole_frame;
    GHashTable *groups; /* HkGroup to GroupAddresses */
    uint32_t noise;
    HkBare bare;
};

const HkProofCpu *hk_proof_cpu(HkCpuId cpu)
{
    static const HkProofCpu *const cpus[] = {[HK_CPU_6502] = &hk_proof_6502, [HK_CPU_Z80] = &hk_proof_z80};
    G_STATIC_ASSERT(G_N_ELEMENTS(cpus) == HK_CPU_COUNT);
    return cpus[cpu];
}

void hk_rig_leave_out_drawing(HkProject *project)
{
    for (guint i = 0; i < project->groups->len; i++) {
        HkGroup *group = project->groups->pdata[i];
        group->draw = group->flicker = false;
    }
}

HkUnit *hk_rig_lower(const HkProject *project, HkTargetId target, GError **error)
{
    HkExportOptions options;
    hk_export_options_init(&options);
    options.format = hk_routines_cpu(hk_target(target)->cpu_id)->format;
    options.target = target;
    options.parts = HK_PART_ROUTINES;
    options.build = project->export_options.build;
    memcpy(options.sprite_size, project->export_options.sprite_size, sizeof options.sprite_size);
    options.zero_page_bytes = project->export_options.zero_page_bytes;
    options.cells = hk_rig_shared_cells(project);
    options.scratch = project->export_options.scratch;
    options.scratch_bytes = project->export_options.scratch_bytes;
    g_autoptr(HkUnit) unit = hk_unit_lower(project, &options, error);
    g_autoptr(HkPieces) pieces = unit ? hk_pieces_new(unit, error) : NULL;
    if (!pieces)
        return NULL;
    hk_pieces_leave_out_cells(pieces, unit);
    return g_steal_pointer(&unit);
}

/* Makes each of the unit's macros a routine, NAME_called. */
static char *call_macros(const HkUnit *unit)
{
    GString *source = g_string_new("");
    for (guint i = 0; i < unit->items->len; i++) {
        const HkItem *item = unit->items->pdata[i];
        if (item->kind == HK_ITEM_MACRO)
            g_string_append_printf(source, "%s_called:\n %s\n %s\n", item->name, item->name,
                                   unit->target->cpu_id == HK_CPU_Z80 ? "ret" : "rts");
    }
    return g_string_free(source, FALSE);
}

static bool assemble(HkRig *rig, GError **error)
{
    const HkProofCpu *cpu = rig->cpu;
    HkPlacement placement = {.rom = cpu->code, .ram = cpu->ram, .zero_page = ZERO_PAGE_START};
    g_autofree char *before = hk_place_stand_ins(rig->unit, &placement);
    g_autofree char *macros = call_macros(rig->unit), *routine = hk_rig_map_routine(rig->unit, &placement);
    g_autofree char *after = g_strconcat(routine, macros, NULL);
    placement.before = before;
    placement.after = after;
    if (placement.zero_page > ZERO_PAGE_END)
        return hk_fail(error, "the groups bind %d bytes of arrays in the zero page, which is more than it holds",
                       placement.zero_page - ZERO_PAGE_START);
    rig->assembly = hk_assemble_unit(rig->unit, &placement, error);
    if (!rig->assembly)
        return false;

    const HkAssembly *assembly = rig->assembly;
    if (assembly->rom_size > cpu->code_end - cpu->code || assembly->ram_size > cpu->ram_end - placement.ram)
        return hk_fail(error, "the %s routines take %d bytes of ROM and %d of RAM, and at most %d and %d can be run",
                       rig->unit->target->title, assembly->rom_size, assembly->ram_size, cpu->code_end - cpu->code,
                       cpu->ram_end - cpu->ram);
    for (size_t address = 0; address < sizeof rig->bare.memory; address += sizeof rig->noise) {
        hk_random_next(&rig->noise);
        memcpy(rig->bare.memory + address, &rig->noise, sizeof rig->noise);
    }
    if (assembly->bytes->len > 0)
        memcpy(rig->bare.memory + assembly->origin, assembly->bytes->data, assembly->bytes->len);
    return true;
}

static int address_of(const HkRig *rig, const HkSlotArray *array)
{
    g_autofree char *label = hk_external_name(array->label);
    int address = hk_assembly_symbol(rig->assembly, label) + array->offset;
    for (char **spelling = array->names; *spelling; spelling++) {
        g_autofree char *name = hk_external_name(*spelling);
        address += hk_assembly_symbol(rig->assembly, name);
    }
    return address;
}

int hk_rig_address(const HkRig *rig, const char *binding)
{
    g_auto(HkSlotArray) array = {0};
    hk_binding_parse(binding, &array, NULL);
    return address_of(rig, &array);
}

int hk_rig_record(const HkRig *rig, const HkGroup *group, int slot)
{
    g_auto(HkSlotArray) x = hk_group_array(group, HK_BIND_X);
    return hk_rig_address(rig, x.label) + slot * x.stride;
}

static void find_addresses(HkRig *rig)
{
    const HkProject *project = rig->unit->project;
    rig->whole_frame = hk_rig_symbol(rig, "hk_frame");
    rig->checks = g_new0(CheckAddresses, project->checks->len);
    for (guint i = 0; i < project->checks->len; i++) {
        g_autofree char *label = hk_check_label(project, g_ptr_array_index(project->checks, i));
        g_autofree char *upper = g_ascii_strup(label, -1);
        rig->checks[i] = (CheckAddresses){
            .frame = hk_rig_symbol(rig, "%s_frame", label),
            .place = hk_rig_symbol(rig, "%s_place", label),
            .pair = hk_rig_symbol(rig, "%s_pair", label),
            .scan = hk_rig_symbol(rig, "%s_scan", label),
            .test = hk_rig_symbol(rig, "%s_test", label),
            .count = hk_rig_symbol(rig, "%s_count", label),
            .full = hk_rig_symbol(rig, "%s_full", label),
            .a = hk_rig_symbol(rig, "%s_a", label),
            .b = hk_rig_symbol(rig, "%s_b", label),
            .pair_at = hk_rig_symbol(rig, "%s_pair_at", label),
            .first_a = hk_rig_symbol(rig, "%s_boxes", label) + hk_rig_symbol(rig, "%s_AT_A", upper),
            .first_b = hk_rig_symbol(rig, "%s_boxes", label) + hk_rig_symbol(rig, "%s_AT_B", upper),
            .test_ix = hk_rig_symbol(rig, "%s_test_ix", label),
            .scan_ix = hk_rig_symbol(rig, "%s_scan_ix", label),
            .test_inline = hk_rig_symbol(rig, "%s_test_inline_called", label),
        };
        for (int side = 0; side < 2; side++) {
            const HkCheck *check = project->checks->pdata[i];
            const HkGroup *group = hk_project_find_group(project, side ? check->b.group : check->a.group);
            rig->checks[i].sides[side].group = group;
            rig->checks[i].sides[side].first = hk_rig_record(rig, group, 0);
            rig->checks[i].sides[side].stride = hk_group_stride(group, HK_BIND_X);
            rig->checks[i].sides[side].listed = hk_rig_symbol(rig, "%s_%c_at", label, "ab"[side]);
        }
    }
    rig->groups = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    for (guint i = 0; i < project->groups->len; i++) {
        HkGroup *group = g_ptr_array_index(project->groups, i);
        GroupAddresses *addresses = g_new(GroupAddresses, 1);
        for (HkBinding array = HK_BIND_X; array < HK_BIND_COUNT; array++) {
            g_auto(HkSlotArray) found = hk_group_array(group, array);
            addresses->array[array] = hk_group_has(group, array) ? address_of(rig, &found) : -1;
            addresses->stride[array] = found.stride;
        }
        g_hash_table_insert(rig->groups, group, addresses);
    }
}

HkRig *hk_rig_load(HkUnit *unit, GError **error)
{
    g_autoptr(HkRig) rig = g_new0(HkRig, 1);
    rig->unit = unit;
    rig->cpu = hk_proof_cpu(unit->target->cpu_id);
    rig->run = rig->cpu->run;
    rig->noise = HK_DEFAULT_SEED;
    if (!assemble(rig, error))
        return NULL;
    find_addresses(rig);
    rig->cpu->reset(&rig->bare, unit->target);
    int init = hk_rig_symbol(rig, "hk_init");
    if (init >= 0 && hk_rig_call(rig, init) < 0) {
        hk_fail(error, "%s: hk_init does not return", unit->target->title);
        return NULL;
    }
    if (unit->project->maps->len > 0 && hk_rig_symbol(rig, "hk_map_cells") >= 0)
        hk_rig_load_map(rig, unit->project->maps->pdata[0], NULL);
    return g_steal_pointer(&rig);
}

HkRig *hk_rig_new(const HkProject *project, HkTargetId target, GError **error)
{
    HkUnit *unit = hk_rig_lower(project, target, error);
    return unit ? hk_rig_load(unit, error) : NULL;
}

void hk_rig_free(HkRig *rig)
{
    if (!rig)
        return;
    g_clear_pointer(&rig->unit, hk_unit_free);
    g_clear_pointer(&rig->assembly, hk_assembly_free);
    g_clear_pointer(&rig->groups, g_hash_table_unref);
    g_free(rig->checks);
    g_free(rig);
}

const HkUnit *hk_rig_unit(const HkRig *rig)
{
    return rig->unit;
}

HkBare *hk_rig_bare(HkRig *rig)
{
    return &rig->bare;
}

int hk_rig_symbol(const HkRig *rig, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *name = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return hk_assembly_symbol(rig->assembly, name);
}

HkFootprint hk_rig_footprint(const HkRig *rig)
{
    const HkAssembly *assembly = rig->assembly;
    int rom = assembly->rom_size;
    for (guint i = 0; i < rig->unit->items->len; i++) {
        const HkItem *item = rig->unit->items->pdata[i];
        rom += item->kind == HK_ITEM_ALIAS && item->flags & HK_ITEM_CELLS ? (int)item->values->len : 0;
    }
    return (HkFootprint){rom, assembly->ram_size, assembly->zero_page_size, assembly->code_size};
}

static uint16_t slot_address(const GroupAddresses *addresses, int array, int slot)
{
    return (uint16_t)(addresses->array[array] + slot * addresses->stride[array]);
}

uint8_t *hk_rig_byte(HkRig *rig, const HkGroup *group, HkBinding array, int slot)
{
    return &rig->bare.memory[slot_address(g_hash_table_lookup(rig->groups, group), (int)array, slot)];
}

HkSlot hk_rig_set_slot(HkRig *rig, const HkGroup *group, int slot, HkSlot value)
{
    const GroupAddresses *addresses = g_hash_table_lookup(rig->groups, group);
    uint8_t *bytes[HK_BIND_COUNT] = {NULL};
    for (int array = 0; array < HK_BIND_COUNT; array++) {
        if (addresses->array[array] < 0)
            continue;
        bytes[array] = &rig->bare.memory[slot_address(addresses, array, slot)];
        *bytes[array] = (uint8_t)hk_random_next(&rig->noise);
    }
    hk_slot_encode(group, value, bytes);
    return hk_rig_get_slot(rig, group, slot);
}

HkSlot hk_rig_get_slot(const HkRig *rig, const HkGroup *group, int slot)
{
    const GroupAddresses *addresses = g_hash_table_lookup(rig->groups, group);
    uint8_t bytes[HK_BIND_COUNT];
    for (int array = 0; array < HK_BIND_COUNT; array++)
        bytes[array] = addresses->array[array] >= 0 ? rig->bare.memory[slot_address(addresses, array, slot)] : 0;
    return hk_slot_decode(group, bytes);
}

void hk_rig_run_with(HkRig *rig, HkBareRun *run)
{
    rig->run = run;
}

static long run_stub(HkRig *rig, const short *stub, int routine, int a, int b)
{
    if (routine < 0)
        return -1;
    const HkProofCpu *cpu = rig->cpu;
    int hit = cpu->stub + HIT_BYTE;
    const int known[] = {
        [-HK_STUB_ROUTINE_LOW] = routine,
        [-HK_STUB_ROUTINE_HIGH] = routine >> 8,
        [-HK_STUB_SLOT_A] = a,
        [-HK_STUB_SLOT_B] = b,
        [-HK_STUB_HIT_LOW] = hit,
        [-HK_STUB_HIT_HIGH] = hit >> 8,
        [-HK_STUB_A_HIGH] = a >> 8,
        [-HK_STUB_B_HIGH] = b >> 8,
    };
    int end = cpu->stub;
    for (; *stub != HK_STUB_END; stub++)
        rig->bare.memory[end++] = (uint8_t)(*stub < 0 ? known[-*stub] : *stub);
    rig->bare.memory[hit] = 0;

    int stack = cpu->stack(&rig->bare);
    long cycles = rig->run(&rig->bare, (uint16_t)cpu->stub, (uint16_t)end, CYCLE_LIMIT);
    if (cycles >= 0 && cpu->stack(&rig->bare) == stack)
        return cycles;
    cpu->reset(&rig->bare, rig->unit->target);
    return -1;
}

static long run_scrambled(HkRig *rig, const short *stub, int routine, int a, int b)
{
    rig->cpu->scramble(&rig->bare, hk_random_next(&rig->noise));
    return run_stub(rig, stub, routine, a, b);
}

static int record_of(const CheckAddresses *check, int side, int slot)
{
    return check->sides[side].first + slot * check->sides[side].stride;
}

static int listed_slot(const HkRig *rig, const CheckAddresses *check, int side, int hit)
{
    const uint8_t *memory = rig->bare.memory;
    int slot = memory[(uint16_t)((side ? check->b : check->a) + hit)];
    if (check->sides[side].listed < 0)
        return slot;
    uint16_t at = (uint16_t)(check->sides[side].listed + 2 * hit);
    return (memory[at] | memory[(uint16_t)(at + 1)] << 8) == record_of(check, side, slot) ? slot : -1;
}

void hk_rig_read_hits(const HkRig *rig, int check, HkHitList *hits)
{
    const CheckAddresses *at = &rig->checks[check];
    hits->count = at->count < 0 ? 0 : rig->bare.memory[at->count];
    hits->full = at->full >= 0 && rig->bare.memory[at->full] != 0;
    for (int i = 0; i < hits->count; i++)
        hits->hits[i] = (HkHit){listed_slot(rig, at, 0, i), listed_slot(rig, at, 1, i)};
}

long hk_rig_whole_frame(HkRig *rig)
{
    return run_scrambled(rig, rig->cpu->call, rig->whole_frame, 0, 0);
}

long hk_rig_call(HkRig *rig, int address)
{
    return run_stub(rig, rig->cpu->call, address, 0, 0);
}

long hk_rig_frame(HkRig *rig, int check, HkHitList *hits)
{
    long cycles = run_scrambled(rig, rig->cpu->call, rig->checks[check].frame, 0, 0);
    hk_rig_read_hits(rig, check, hits);
    return cycles;
}

long hk_rig_place(HkRig *rig, int check)
{
    return run_scrambled(rig, rig->cpu->call, rig->checks[check].place, 0, 0);
}

static long run_on_pair(HkRig *rig, const short *stub, int routine, int a, int b, bool *hit)
{
    long cycles = run_scrambled(rig, stub, routine, a, b);
    *hit = rig->bare.memory[rig->cpu->stub + HIT_BYTE] != 0;
    return cycles;
}

long hk_rig_pair(HkRig *rig, int check, int a, int b, bool *hit)
{
    return run_on_pair(rig, rig->cpu->pair, rig->checks[check].pair, a, b, hit);
}

long hk_rig_test(HkRig *rig, int check, int a, int b, bool *hit)
{
    return run_on_pair(rig, rig->cpu->pair, rig->checks[check].test, a, b, hit);
}

/* The first side that is given by its address has it in IX, and a second in IY. */
static long run_on_records(HkRig *rig, int check, int routine, int a, int b, bool *hit)
{
    const CheckAddresses *at = &rig->checks[check];
    int slots[] = {a, b};
    uint16_t *pointers[] = {&rig->bare.z80.ix, &rig->bare.z80.iy}, **next = pointers;
    rig->cpu->scramble(&rig->bare, hk_random_next(&rig->noise));
    for (int side = 0; at->test_ix >= 0 && side < 2; side++) {
        if (at->sides[side].group->by_address && at->sides[side].group->slots > 1) {
            **next++ = (uint16_t)record_of(at, side, slots[side]);
            slots[side] = (uint8_t)hk_random_next(&rig->noise);
        }
    }
    long cycles = run_stub(rig, rig->cpu->pair, routine, slots[0], slots[1]);
    *hit = rig->bare.memory[rig->cpu->stub + HIT_BYTE] != 0;
    return cycles;
}

long hk_rig_test_ix(HkRig *rig, int check, int a, int b, bool *hit)
{
    const CheckAddresses *at = &rig->checks[check];
    return run_on_records(rig, check, at->test_ix < 0 ? at->test : at->test_ix, a, b, hit);
}

long hk_rig_test_inline(HkRig *rig, int check, int a, int b, bool *hit)
{
    return run_on_records(rig, check, rig->checks[check].test_inline, a, b, hit);
}

long hk_rig_pair_at(HkRig *rig, int check, int a, int b, bool *hit)
{
    const CheckAddresses *at = &rig->checks[check];
    if (!rig->cpu->pair_at || at->pair_at < 0)
        return hk_rig_pair(rig, check, a, b, hit);
    return run_on_pair(rig, rig->cpu->pair_at, at->pair_at, at->first_a + PLACED_BOX_BYTES * a,
                       at->first_b + PLACED_BOX_BYTES * b, hit);
}

long hk_rig_scan(HkRig *rig, int check, int a, HkHitList *hits)
{
    long cycles = run_scrambled(rig, rig->cpu->scan, rig->checks[check].scan, a, 0);
    hk_rig_read_hits(rig, check, hits);
    return cycles;
}

long hk_rig_scan_ix(HkRig *rig, int check, int a, HkHitList *hits)
{
    const CheckAddresses *at = &rig->checks[check];
    if (at->scan_ix < 0)
        return hk_rig_scan(rig, check, a, hits);
    rig->cpu->scramble(&rig->bare, hk_random_next(&rig->noise));
    rig->bare.z80.ix = (uint16_t)record_of(at, 0, a);
    long cycles = hk_rig_call(rig, at->scan_ix);
    hk_rig_read_hits(rig, check, hits);
    return cycles;
}

long hk_rig_overhead(HkRig *rig, unsigned use)
{
    if (use != HK_USE_PAIR && use != HK_USE_SCAN)
        return 0;
    int routine = rig->cpu->stub + HIT_BYTE - (int)sizeof rig->cpu->always_hits;
    memcpy(rig->bare.memory + routine, rig->cpu->always_hits, sizeof rig->cpu->always_hits);
    long called = run_stub(rig, use == HK_USE_PAIR ? rig->cpu->pair : rig->cpu->scan, routine, 0, 0);
    return called - hk_rig_call(rig, routine);
}
