#include "tests/target/debugger/stored_games.h"

#include "tests/support/storage.h"

/* The slots are copied from the ROM to `start`. */
enum { IMAGE_SIZE = 0x500, NES_START = 0x200, MSX_START = 0xC100, LONGEST_RECORD = 16, SPREAD = 12 };

typedef struct {
    int start, used, offsets;
    uint8_t image[IMAGE_SIZE];
    HkSymbols *symbols;
    GString *listing;
} Memory;

void stored_game_clear(StoredGame *game)
{
    g_clear_pointer(&game->project, hk_project_free);
}

/* A new name takes the value of `next`, and moves it on. */
static int define(Memory *memory, const char *name, int *next, int size)
{
    uint16_t value;
    if (hk_symbols_find(memory->symbols, name, &value))
        return value;
    hk_symbols_add(memory->symbols, name, (uint16_t)*next);
    g_string_append_printf(memory->listing, "%s EQU 0%04XH\n", name, (unsigned)*next);
    *next += size;
    return *next - size;
}

static uint8_t *byte_of(Memory *memory, const HkGroup *group, HkBinding field, int slot)
{
    if (!hk_group_has(group, field))
        return NULL;
    g_auto(HkSlotArray) array = hk_group_array(group, field);
    int address = define(memory, array.label, &memory->used, LONGEST_RECORD + STORED_SLOTS * array.stride);
    if (array.names[0])
        address += define(memory, array.names[0], &memory->offsets, 1);
    cr_assert_leq(memory->used, memory->start + IMAGE_SIZE);
    return &memory->image[address + array.offset + slot * array.stride - memory->start];
}

static HkSlot store_slot(Memory *memory, const HkProject *project, const HkGroup *group, int index, GRand *random)
{
    g_autoptr(GArray) views = hk_group_frames(project, group);
    HkSlot slot = {
        .x = g_rand_int_range(random, -SPREAD / 2, SPREAD) & hk_group_last(group),
        .y = g_rand_int_range(random, -SPREAD / 2, SPREAD) & hk_group_last(group),
        .x_sub = g_rand_int_range(random, 0, 256),
        .y_sub = g_rand_int_range(random, 0, 256),
    };
    do
        slot.frame = g_rand_int_range(random, 0, (int)views->len);
    while (!g_array_index(views, HkFrameView, (guint)slot.frame).frame);
    if (index == 0)
        slot.x = slot.y = 2;
    if (index == 1)
        slot.frame = hk_group_empty_state(group);

    uint8_t *bytes[HK_BIND_COUNT];
    for (HkBinding field = 0; field < HK_BIND_COUNT; field++)
        bytes[field] = byte_of(memory, group, field, index);
    hk_slot_encode(group, slot, bytes);
    /* Where the live byte is y, one of the two has changed the other. */
    if (group->bind[HK_BIND_LIVE] && bytes[HK_BIND_LIVE] == bytes[HK_BIND_Y])
        slot.y = *bytes[HK_BIND_Y];
    return slot;
}

static const char *assemble(HkMachineKind kind)
{
    if (kind == HK_MACHINE_MSX) {
        test_need_program("pasmo");
        test_write("game.asm", " org $4000\n db \"AB\"\n dw start\n ds 12\n"
                               "start: ld hl,image\n ld de,$C100\n ld bc,$500\n ldir\n ld hl,$C0FF\n ld (hl),0\n"
                               "again: ei\n halt\n inc (hl)\n jr again\nimage: incbin \"image.bin\"\n ds $8000-$\n");
        test_run_ok("pasmo game.asm game.rom");
        return "game.rom";
    }
    test_need_program("ca65");
    test_write("game.s",
               ".segment \"HEADER\"\n.byte \"NES\", $1A, 1, 1\n.code\nreset: ldx #0\nstx $1F\n"
               "copy:\n.repeat 5, page\nlda image+256*page,x\nsta $200+256*page,x\n.endrepeat\ninx\nbne copy\n"
               "first: bit $2002\nbpl first\nsecond: bit $2002\nbpl second\nlda #$80\nsta $2000\n"
               "idle: jmp idle\nnmi: inc $1F\nrti\nimage: .incbin \"image.bin\"\n"
               ".segment \"VECTORS\"\n.addr nmi, reset, nmi\n");
    g_autofree char *configuration = test_source_path("tests/target/debugger/nes.cfg");
    test_run_ok("ca65 game.s && ld65 -C '%s' game.o -o game.nes", configuration);
    return "game.nes";
}

HkProject *stored_project(uint32_t seed)
{
    HkProject *project = test_project(
        "{'hitkit': 1, 'sprites': [{'name': 's', 'size': [8, 8], 'origin': [4, 4], 'poses': [{'direction': 'right',"
        " 'frames': [{'boxes': {'body': {'x': 0, 'y': 1, 'w': 7, 'h': 7}}},"
        " {'boxes': {'body': {'x': 3, 'y': -2, 'w': 9, 'h': 12}}}]}, {'direction': 'left', 'mirror': 'right'}]}],"
        "'groups': [{'name': 'a', 'slots': 4, 'sprites': ['s']}, {'name': 'b', 'slots': 4, 'sprites': ['s']}],"
        "'checks': [{'a': 'a.body', 'b': 'b.body'}]}");
    for (int i = 0; i < STORED_GROUPS; i++)
        ((HkGroup *)project->groups->pdata[i])->world = seed & 1;
    ((HkCheck *)project->checks->pdata[0])->wrap = seed >> 1 & (HK_WRAP_X | HK_WRAP_Y);
    test_store_at_random(project, seed);
    return project;
}

const char *build_stored_game(HkMachineKind kind, uint32_t seed, StoredGame *game)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(HkSymbols) symbols = hk_symbols_new();
    g_autoptr(GString) listing = g_string_new(kind == HK_MACHINE_MSX ? "frames EQU 0C0FFH\n" : "frames EQU 0001FH\n");
    Memory memory = {.start = kind == HK_MACHINE_MSX ? MSX_START : NES_START, .symbols = symbols, .listing = listing};
    memory.used = memory.start;
    for (int i = 0; i < IMAGE_SIZE; i++)
        memory.image[i] = (uint8_t)g_rand_int(random);

    game->project = stored_project(seed);
    for (int i = 0; i < STORED_GROUPS; i++) {
        memory.offsets = 0;
        for (int slot = 0; slot < STORED_SLOTS; slot++)
            game->slots[i][slot] = store_slot(&memory, game->project, game->project->groups->pdata[i], slot, random);
    }
    g_autofree char *path = test_scratch_path("game.hitkit");
    cr_assert(hk_project_save(game->project, path, NULL));
    test_write("game.sym", listing->str);
    test_write_bytes("image.bin", memory.image, IMAGE_SIZE);
    return assemble(kind);
}
