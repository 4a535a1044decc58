#include "cores/machines/z80_board.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* On both machines the sound chip's clock is half the CPU's. */
enum { CYCLES_PER_SOUND_TICK = 16 };

uint64_t hk_z80_board_video_time(const HkZ80Board *board)
{
    uint64_t ticks = board->state.cpu.cycles * board->model->video_ticks;
    return board->model->per_cycles == 1 ? ticks : ticks / board->model->per_cycles;
}

uint64_t hk_z80_board_sound_time(const HkZ80Board *board)
{
    return board->state.cpu.cycles / CYCLES_PER_SOUND_TICK;
}

HkZ80Board *hk_z80_board_new(size_t size, const HkMachine *machine, const HkZ80BoardModel *model,
                             char message[HK_MESSAGE_SIZE])
{
    HkZ80Board *board = calloc(1, size);
    if (!board) {
        snprintf(message, HK_MESSAGE_SIZE, "there is not enough memory for the machine.");
        return NULL;
    }
    board->machine = *machine;
    board->bus = hk_z80_flat_bus(board->state.ram);
    board->model = model;
    board->bus.user = board;
    board->bus.m1_waits = model->m1_waits;
    hk_step_synth_init(&board->synth, (double)model->cpu_hertz / CYCLES_PER_SOUND_TICK, HK_SAMPLE_RATE);
    return board;
}

void hk_z80_board_destroy(HkMachine *machine)
{
    free(machine);
}

void hk_z80_board_save(const HkZ80Board *board, const void *own, void *snapshot)
{
    memcpy(snapshot, &board->state, sizeof board->state);
    memcpy((uint8_t *)snapshot + sizeof board->state, own, board->machine.state_size - sizeof board->state);
}

void hk_z80_board_load(HkZ80Board *board, void *own, const void *snapshot)
{
    memcpy(&board->state, snapshot, sizeof board->state);
    board->synth.carry = board->state.sound;
    memcpy(own, (const uint8_t *)snapshot + sizeof board->state, board->machine.state_size - sizeof board->state);
}

void hk_z80_board_reset(HkZ80Board *board)
{
    HkZ80BoardState *state = &board->state;
    hk_z80_reset(&state->cpu);
    hk_tms9918_reset(&state->vdp, board->machine.hertz, hk_z80_board_video_time(board));
    hk_ay38910_reset(&state->psg, &board->synth, hk_z80_board_sound_time(board));
    state->busy_until = 0;
    memset(state->fault, 0, sizeof state->fault);
}

/* Leaves nothing in the synthesizer but its carry, which a snapshot holds. */
static void take_sound(HkZ80Board *board)
{
    uint64_t now = hk_z80_board_sound_time(board);
    hk_ay38910_catch_up(&board->state.psg, &board->synth, now);
    if (board->model->catch_up_sound)
        board->model->catch_up_sound(board);
    board->sample_count = hk_step_synth_take(&board->synth, now, board->samples);
    board->state.sound = board->synth.carry;
}

void hk_z80_board_clear_output(HkZ80Board *board)
{
    take_sound(board);
    board->border = hk_tms9918_backdrop(&board->state.vdp);
    hk_tms9918_begin_frame(&board->state.vdp, &board->video);
    memset(board->video.pixels, board->border, sizeof board->video.pixels);
    board->sample_count = 0;
    board->warning[0] = '\0';
}

void hk_z80_board_fail(HkZ80Board *board, const char *format, ...)
{
    if (board->state.fault[0])
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(board->state.fault, sizeof board->state.fault, format, arguments);
    va_end(arguments);
}

static void update_interrupt(HkZ80Board *board)
{
    board->bus.interrupt = board->model->video_interrupt && hk_tms9918_interrupt(&board->state.vdp);
}

static void finish_video_access(HkZ80Board *board, const char *kind)
{
    if (board->video.too_fast && !board->warning[0]) {
        snprintf(board->warning, sizeof board->warning,
                 "the video %s at PC $%04X comes too fast for real hardware, which can lose a byte. During the "
                 "picture, leave 29 T-states after each access to video memory, or do the work in vertical blank.",
                 kind, (uint16_t)(board->state.cpu.pc - 2));
    }
    update_interrupt(board);
}

uint8_t hk_z80_board_read_video(HkZ80Board *board, bool control)
{
    uint64_t now = hk_z80_board_video_time(board);
    uint8_t value = control ? hk_tms9918_read_status(&board->state.vdp, &board->video, now)
                            : hk_tms9918_read_data(&board->state.vdp, &board->video, now);
    finish_video_access(board, "read");
    return value;
}

void hk_z80_board_write_video(HkZ80Board *board, bool control, uint8_t value)
{
    uint64_t now = hk_z80_board_video_time(board);
    if (control)
        hk_tms9918_write_control(&board->state.vdp, &board->video, now, value);
    else
        hk_tms9918_write_data(&board->state.vdp, &board->video, now, value);
    finish_video_access(board, "write");
}

void hk_z80_board_write_sound(HkZ80Board *board, uint8_t value)
{
    hk_ay38910_write(&board->state.psg, &board->synth, hk_z80_board_sound_time(board), value);
}

/* Runs the CPU up to the next thing that needs the machine, or to `end`. */
static void advance(HkZ80Board *board, HkWatch *watch, uint64_t end)
{
    HkZ80BoardState *state = &board->state;
    HkZ80 *cpu = &state->cpu;
    if (state->fault[0] || cpu->cycles < state->busy_until) {
        cpu->cycles = state->fault[0] || state->busy_until > end ? end : state->busy_until;
        return;
    }
    hk_z80_poll_interrupt(cpu, &board->bus);
    if (cpu->halted) {
        hk_z80_run(cpu, &board->bus, end);
        return;
    }
    if (watch && watch->marks[cpu->pc])
        watch->reached(watch->user, &board->machine, hk_z80_board_cpu(&board->machine));
    if (hk_z80_in_trap(&board->bus, cpu->pc) && board->model->trap(board))
        return;
    hk_z80_run(cpu, &board->bus, end);
    if (cpu->halted && !cpu->iff1 && !board->warning[0]) {
        snprintf(board->warning, sizeof board->warning,
                 "the program has stopped: the HALT at PC $%04X waits for ever, because interrupts are disabled.",
                 (uint16_t)(cpu->pc - 1));
    }
}

void hk_z80_board_run_frame(HkMachine *machine, const HkInput *input, HkWatch *watch)
{
    HkZ80Board *board = (HkZ80Board *)machine;
    HkZ80BoardState *state = &board->state;
    const HkZ80BoardModel *model = board->model;
    board->input = *input;
    board->bus.marks = watch ? watch->marks : NULL;
    board->stopping = false;
    board->warning[0] = '\0';
    hk_tms9918_begin_frame(&state->vdp, &board->video);
    update_interrupt(board);

    uint64_t end = (state->vdp.frame_end * model->per_cycles + model->video_ticks - 1) / model->video_ticks;
    while (state->cpu.cycles < end && !board->stopping)
        advance(board, watch, end);

    hk_tms9918_catch_up(&state->vdp, &board->video, hk_z80_board_video_time(board));
    take_sound(board);
    board->border = hk_tms9918_backdrop(&state->vdp);
}

HkMachineFrame hk_z80_board_frame(const HkMachine *machine)
{
    const HkZ80Board *board = (const HkZ80Board *)machine;
    return (HkMachineFrame){
        .height = HK_TMS_HEIGHT,
        .pixels = (const uint8_t *)&board->video.pixels,
        .border = board->border,
        .samples = board->samples,
        .sample_count = board->sample_count,
        .frames_per_second = (double)HK_TMS_TICKS_PER_SECOND / (board->state.vdp.lines * HK_TMS_LINE_TICKS),
        .hardware_hit = board->video.coincidence,
        .hit_x = board->video.coincidence_x,
        .hit_y = board->video.coincidence_y,
        .sprite_overflow = board->video.fifth_sprite,
        .warning = board->warning[0] ? board->warning : NULL,
        .fault = board->state.fault[0] ? board->state.fault : NULL,
    };
}

uint8_t hk_z80_board_peek(const HkMachine *machine, uint16_t address)
{
    return hk_z80_peek(&((const HkZ80Board *)machine)->bus, address);
}

void hk_z80_board_poke(HkMachine *machine, uint16_t address, uint8_t value)
{
    uint8_t *page = ((HkZ80Board *)machine)->bus.write[address / HK_Z80_PAGE_SIZE];
    if (page)
        page[address % HK_Z80_PAGE_SIZE] = value;
}

static uint16_t pair(const HkZ80 *cpu, HkZ80Register high, HkZ80Register low)
{
    return (uint16_t)(cpu->registers[high] << 8 | cpu->registers[low]);
}

static void set_pair(HkZ80 *cpu, HkZ80Register high, HkZ80Register low, uint16_t value)
{
    cpu->registers[high] = (uint8_t)(value >> 8);
    cpu->registers[low] = (uint8_t)value;
}

HkCpuState hk_z80_board_cpu(const HkMachine *machine)
{
    const HkZ80 *cpu = &((const HkZ80Board *)machine)->state.cpu;
    uint16_t vector = cpu->interrupt_mode == 2 ? hk_z80_interrupt_vector(cpu) : 0;
    return (HkCpuState){.pc = cpu->pc,
                        .sp = cpu->sp,
                        .cycles = cpu->cycles,
                        .interrupt_vector = vector,
                        .a = cpu->registers[HK_Z80_A],
                        .bc = pair(cpu, HK_Z80_B, HK_Z80_C),
                        .de = pair(cpu, HK_Z80_D, HK_Z80_E),
                        .hl = pair(cpu, HK_Z80_H, HK_Z80_L),
                        .ix = pair(cpu, HK_Z80_IXH, HK_Z80_IXL)};
}

bool hk_z80_board_call(HkMachine *machine, HkCpuState *registers)
{
    enum { BACK = 0xFFFF, LONGEST_VIDEO_ACCESS = 64 };
    HkZ80Board *board = (HkZ80Board *)machine;
    HkZ80 *cpu = &board->state.cpu;
    const HkZ80 before = *cpu;
    cpu->pc = registers->pc;
    cpu->halted = false;
    cpu->registers[HK_Z80_A] = registers->a;
    set_pair(cpu, HK_Z80_B, HK_Z80_C, registers->bc);
    set_pair(cpu, HK_Z80_D, HK_Z80_E, registers->de);
    set_pair(cpu, HK_Z80_H, HK_Z80_L, registers->hl);
    set_pair(cpu, HK_Z80_IXH, HK_Z80_IXL, registers->ix);
    hk_z80_board_poke(machine, --cpu->sp, BACK >> 8);
    hk_z80_board_poke(machine, --cpu->sp, BACK & 0xFF);
    board->bus.marks = NULL;
    while (cpu->pc != BACK && cpu->cycles < before.cycles + HK_LONGEST_CALL) {
        if (hk_z80_in_trap(&board->bus, cpu->pc) && board->model->trap(board))
            cpu->cycles++;
        else
            hk_z80_run(cpu, &board->bus, cpu->cycles + 1);
    }
    bool back = cpu->pc == BACK;
    registers->a = cpu->registers[HK_Z80_A];
    /* An access that was still waiting would be due too late for the next call. */
    cpu->cycles += LONGEST_VIDEO_ACCESS;
    hk_tms9918_catch_up(&board->state.vdp, &board->video, hk_z80_board_video_time(board));
    *cpu = before;
    return back;
}

int hk_z80_board_sprites(const HkMachine *machine, HkHardwareSprite sprites[HK_MAX_HARDWARE_SPRITES])
{
    const HkZ80Board *board = (const HkZ80Board *)machine;
    return hk_tms9918_list_sprites(&board->state.vdp, &board->video, sprites);
}
