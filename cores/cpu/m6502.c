#include "cores/cpu/m6502.h"

#include "cores/cpu/m6502_opcodes.h"

#define INLINE static inline __attribute__((always_inline))

enum { STACK = 0x100, NMI_VECTOR = 0xFFFA, RESET_VECTOR = 0xFFFC, IRQ_VECTOR = 0xFFFE, ANE_NOISE = 0xEE };

/* Bus cycles */

/* The lines are sampled in every cycle, but an instruction acts on the sample from its last cycle but one. Once two
 * samples agree, more would change nothing until the machine moves a line, or the CPU its mask or `interrupt_due`. */
static void sample_interrupts(HkM6502 *cpu)
{
    cpu->interrupt_due = cpu->interrupt_seen;
    cpu->interrupt_seen = cpu->nmi_pending || (cpu->irq && !(cpu->p & HK_M6502_IRQ_MASK));
    cpu->plain_until = cpu->interrupt_seen != cpu->interrupt_due ? 0 : cpu->quiet_until;
}

INLINE void overrule_sample(HkM6502 *cpu, bool due)
{
    cpu->interrupt_due = due;
    if (cpu->interrupt_seen)
        cpu->plain_until = 0;
}

INLINE uint8_t load_plain(HkM6502 *cpu, const uint8_t *page, uint16_t address)
{
    cpu->cycles++;
    return cpu->data = page[address % HK_M6502_PAGE_SIZE];
}

INLINE void store_plain(HkM6502 *cpu, uint8_t *page, uint16_t address, uint8_t value)
{
    cpu->cycles++;
    page[address % HK_M6502_PAGE_SIZE] = cpu->data = value;
}

static __attribute__((noinline)) uint8_t load_and_sample(HkM6502 *cpu, const HkM6502Bus *bus, uint16_t address)
{
    const uint8_t *page = bus->readable[address >> HK_M6502_PAGE_BITS];
    uint8_t value =
        page && cpu->cycles < cpu->quiet_until ? load_plain(cpu, page, address) : bus->read(bus->machine, address);
    sample_interrupts(cpu);
    return value;
}

static __attribute__((noinline)) void store_and_sample(HkM6502 *cpu, const HkM6502Bus *bus, uint16_t address,
                                                       uint8_t value)
{
    uint8_t *page = bus->writable[address >> HK_M6502_PAGE_BITS];
    cpu->data = value;
    if (page && cpu->cycles < cpu->quiet_until)
        store_plain(cpu, page, address, value);
    else
        bus->write(bus->machine, address, value);
    sample_interrupts(cpu);
}

INLINE uint8_t load(HkM6502 *cpu, const HkM6502Bus *bus, uint16_t address)
{
    const uint8_t *page = bus->readable[address >> HK_M6502_PAGE_BITS];
    if (__builtin_expect(page && cpu->cycles < cpu->plain_until, 1))
        return load_plain(cpu, page, address);
    return load_and_sample(cpu, bus, address);
}

INLINE void store(HkM6502 *cpu, const HkM6502Bus *bus, uint16_t address, uint8_t value)
{
    uint8_t *page = bus->writable[address >> HK_M6502_PAGE_BITS];
    if (__builtin_expect(page && cpu->cycles < cpu->plain_until, 1))
        store_plain(cpu, page, address, value);
    else
        store_and_sample(cpu, bus, address, value);
}

INLINE uint8_t fetch(HkM6502 *cpu, const HkM6502Bus *bus)
{
    return load(cpu, bus, cpu->pc++);
}

/* The second byte comes from the same page as the first, whatever the carry. */
INLINE uint16_t load_pointer(HkM6502 *cpu, const HkM6502Bus *bus, uint16_t address)
{
    uint8_t low = load(cpu, bus, address);
    return (uint16_t)(low | load(cpu, bus, (uint16_t)((address & 0xFF00) | (uint8_t)(address + 1))) << 8);
}

INLINE void push(HkM6502 *cpu, const HkM6502Bus *bus, uint8_t value)
{
    store(cpu, bus, STACK | cpu->s--, value);
}

INLINE uint8_t pull(HkM6502 *cpu, const HkM6502Bus *bus)
{
    return load(cpu, bus, STACK | ++cpu->s);
}

INLINE void touch_stack(HkM6502 *cpu, const HkM6502Bus *bus)
{
    load(cpu, bus, STACK | cpu->s);
}

INLINE void push_pc(HkM6502 *cpu, const HkM6502Bus *bus)
{
    push(cpu, bus, (uint8_t)(cpu->pc >> 8));
    push(cpu, bus, (uint8_t)cpu->pc);
}

INLINE void pull_pc(HkM6502 *cpu, const HkM6502Bus *bus)
{
    uint8_t low = pull(cpu, bus);
    cpu->pc = (uint16_t)(low | pull(cpu, bus) << 8);
}

/* Addressing */

INLINE uint16_t absolute(HkM6502 *cpu, const HkM6502Bus *bus)
{
    uint8_t low = fetch(cpu, bus);
    return (uint16_t)(low | fetch(cpu, bus) << 8);
}

INLINE uint16_t indirect(HkM6502 *cpu, const HkM6502Bus *bus)
{
    return load_pointer(cpu, bus, fetch(cpu, bus));
}

INLINE uint8_t zero_page_indexed(HkM6502 *cpu, const HkM6502Bus *bus, uint8_t index)
{
    uint8_t base = fetch(cpu, bus);
    load(cpu, bus, base);
    return (uint8_t)(base + index);
}

/* The bus sees the address before the carry reaches its high byte. */
INLINE uint16_t indexed(HkM6502 *cpu, const HkM6502Bus *bus, uint16_t base, uint8_t index, bool writing)
{
    uint16_t address = (uint16_t)(base + index);
    if (writing || (address ^ base) > 0xFF)
        load(cpu, bus, (uint16_t)((base & 0xFF00) | (address & 0xFF)));
    return address;
}

INLINE uint16_t operand_address(HkM6502 *cpu, const HkM6502Bus *bus, AddressMode mode)
{
    switch (mode) {
    case IMP: load(cpu, bus, cpu->pc); break;
    case OWN: break;
    case IMM: return cpu->pc++;
    case ZPG: return fetch(cpu, bus);
    case ZPX: return zero_page_indexed(cpu, bus, cpu->x);
    case ZPY: return zero_page_indexed(cpu, bus, cpu->y);
    case ABS: return absolute(cpu, bus);
    case IZX: return load_pointer(cpu, bus, zero_page_indexed(cpu, bus, cpu->x));
    case ABX: return indexed(cpu, bus, absolute(cpu, bus), cpu->x, false);
    case ABY: return indexed(cpu, bus, absolute(cpu, bus), cpu->y, false);
    case IZY: return indexed(cpu, bus, indirect(cpu, bus), cpu->y, false);
    case AXW: return indexed(cpu, bus, absolute(cpu, bus), cpu->x, true);
    case AYW: return indexed(cpu, bus, absolute(cpu, bus), cpu->y, true);
    case IYW: return indexed(cpu, bus, indirect(cpu, bus), cpu->y, true);
    }
    return 0;
}

/* Arithmetic */

INLINE void set_flag(HkM6502 *cpu, uint8_t flag, bool on)
{
    cpu->p = (uint8_t)((cpu->p & ~flag) | (on ? flag : 0));
}

/* Sets N and Z from the low byte, and returns that byte. */
INLINE uint8_t result(HkM6502 *cpu, int value)
{
    uint8_t byte = (uint8_t)value;
    cpu->p = (uint8_t)((cpu->p & ~(HK_M6502_NEGATIVE | HK_M6502_ZERO)) | (byte & HK_M6502_NEGATIVE) |
                       (byte ? 0 : HK_M6502_ZERO));
    return byte;
}

INLINE bool carry(const HkM6502 *cpu)
{
    return cpu->p & HK_M6502_CARRY;
}

INLINE void add(HkM6502 *cpu, uint8_t value)
{
    int sum = cpu->a + value + carry(cpu);
    set_flag(cpu, HK_M6502_OVERFLOW, (cpu->a ^ sum) & (value ^ sum) & 0x80);
    set_flag(cpu, HK_M6502_CARRY, sum > 0xFF);
    cpu->a = result(cpu, sum);
}

INLINE uint8_t compare(HkM6502 *cpu, uint8_t left, uint8_t right)
{
    set_flag(cpu, HK_M6502_CARRY, left >= right);
    return result(cpu, left - right);
}

INLINE uint8_t shift_left(HkM6502 *cpu, uint8_t value, bool in)
{
    set_flag(cpu, HK_M6502_CARRY, value & 0x80);
    return result(cpu, value << 1 | in);
}

INLINE uint8_t shift_right(HkM6502 *cpu, uint8_t value, bool in)
{
    set_flag(cpu, HK_M6502_CARRY, value & 1);
    return result(cpu, value >> 1 | in << 7);
}

INLINE void test_bits(HkM6502 *cpu, uint8_t value)
{
    const uint8_t copied = HK_M6502_NEGATIVE | HK_M6502_OVERFLOW;
    cpu->p = (uint8_t)((cpu->p & ~copied) | (value & copied));
    set_flag(cpu, HK_M6502_ZERO, !(cpu->a & value));
}

static void and_then_rotate(HkM6502 *cpu, uint8_t value)
{
    cpu->a = shift_right(cpu, cpu->a & value, carry(cpu));
    set_flag(cpu, HK_M6502_CARRY, cpu->a & 0x40);
    set_flag(cpu, HK_M6502_OVERFLOW, (cpu->a ^ cpu->a << 1) & 0x40);
}

/* Writes the old value back while it works out the new one, which it writes too and returns. */
static uint8_t modify(HkM6502 *cpu, const HkM6502Bus *bus, uint16_t address, Operation operation)
{
    uint8_t value = load(cpu, bus, address);
    store(cpu, bus, address, value);
    switch (operation) {
    case ASL: value = shift_left(cpu, value, false); break;
    case ROL: value = shift_left(cpu, value, carry(cpu)); break;
    case LSR: value = shift_right(cpu, value, false); break;
    case ROR: value = shift_right(cpu, value, carry(cpu)); break;
    case INC: value = result(cpu, value + 1); break;
    default: value = result(cpu, value - 1); break;
    }
    store(cpu, bus, address, value);
    return value;
}

/* The value and the address's high byte share a bus inside the chip, so each is ANDed into the other. DMA in the cycle
 * before the write gives the value time to settle. */
static void store_with_high_byte(HkM6502 *cpu, const HkM6502Bus *bus, uint16_t base, uint8_t index, uint8_t value)
{
    uint64_t before = cpu->cycles;
    uint16_t address = indexed(cpu, bus, base, index, true);
    if (cpu->early_carry)
        base = address;
    uint8_t mixed = (uint8_t)(value & ((base >> 8) + 1));
    if ((address ^ base) > 0xFF)
        address = (uint16_t)(mixed << 8 | (address & 0xFF));
    store(cpu, bus, address, cpu->cycles == before + 1 ? mixed : value);
}

/* Control */

/* A masked IRQ needs no sampling, so unmasking must start it again. */
INLINE void set_status(HkM6502 *cpu, int status)
{
    cpu->p = (uint8_t)((status & ~HK_M6502_BREAK) | HK_M6502_ALWAYS);
    if (cpu->irq)
        cpu->plain_until = 0;
}

INLINE void branch(HkM6502 *cpu, const HkM6502Bus *bus, uint16_t operand, bool taken)
{
    int8_t offset = (int8_t)load(cpu, bus, operand);
    if (!taken)
        return;
    /* The cycle that adds the offset does not act on interrupts. */
    bool due = cpu->interrupt_due;
    load(cpu, bus, cpu->pc);
    uint16_t target = (uint16_t)(cpu->pc + offset);
    if ((target ^ cpu->pc) > 0xFF) {
        load(cpu, bus, (uint16_t)((cpu->pc & 0xFF00) | (target & 0xFF)));
        due |= cpu->interrupt_due;
    }
    overrule_sample(cpu, due);
    cpu->pc = target;
}

/* The vector is chosen late, so an NMI can take over a BRK or an IRQ. A handler's first instruction always runs. */
static void enter_interrupt(HkM6502 *cpu, const HkM6502Bus *bus, uint8_t break_flag)
{
    push_pc(cpu, bus);
    uint16_t vector = cpu->nmi_pending ? NMI_VECTOR : IRQ_VECTOR;
    cpu->nmi_pending = false;
    push(cpu, bus, cpu->p | break_flag);
    cpu->p |= HK_M6502_IRQ_MASK;
    cpu->plain_until = 0;
    cpu->pc = load_pointer(cpu, bus, vector);
    overrule_sample(cpu, false);
}

INLINE void call(HkM6502 *cpu, const HkM6502Bus *bus)
{
    uint8_t low = fetch(cpu, bus);
    touch_stack(cpu, bus);
    push_pc(cpu, bus);
    cpu->pc = (uint16_t)(low | load(cpu, bus, cpu->pc) << 8);
}

static void execute_undocumented(HkM6502 *cpu, const HkM6502Bus *bus, uint8_t opcode, uint16_t at)
{
    switch (opcodes[opcode].operation) {
    case IGN: load(cpu, bus, at); break;
    case LAX: cpu->a = cpu->x = result(cpu, load(cpu, bus, at)); break;
    case LAS: cpu->a = cpu->x = cpu->s = result(cpu, cpu->s & load(cpu, bus, at)); break;
    case LXA: cpu->a = cpu->x = result(cpu, (cpu->a | cpu->lxa_noise) & load(cpu, bus, at)); break;
    case ANE: cpu->a = result(cpu, (cpu->a | ANE_NOISE) & cpu->x & load(cpu, bus, at)); break;
    case ALR: cpu->a = shift_right(cpu, cpu->a & load(cpu, bus, at), false); break;
    case ARR: and_then_rotate(cpu, load(cpu, bus, at)); break;
    case SBX: cpu->x = compare(cpu, cpu->a & cpu->x, load(cpu, bus, at)); break;
    case ANC:
        cpu->a = result(cpu, cpu->a & load(cpu, bus, at));
        set_flag(cpu, HK_M6502_CARRY, cpu->a & 0x80);
        break;

    case SLO: cpu->a = result(cpu, cpu->a | modify(cpu, bus, at, ASL)); break;
    case RLA: cpu->a = result(cpu, cpu->a & modify(cpu, bus, at, ROL)); break;
    case SRE: cpu->a = result(cpu, cpu->a ^ modify(cpu, bus, at, LSR)); break;
    case RRA: add(cpu, modify(cpu, bus, at, ROR)); break;
    case ISC: add(cpu, (uint8_t)~modify(cpu, bus, at, INC)); break;
    case DCP: compare(cpu, cpu->a, modify(cpu, bus, at, DEC)); break;

    case SAX: store(cpu, bus, at, cpu->a & cpu->x); break;
    case SHX: store_with_high_byte(cpu, bus, at, cpu->y, cpu->x); break;
    case SHY: store_with_high_byte(cpu, bus, at, cpu->x, cpu->y); break;
    case TAS: store_with_high_byte(cpu, bus, at, cpu->y, cpu->s = cpu->a & cpu->x); break;
    case SHA:
        store_with_high_byte(cpu, bus, opcodes[opcode].mode == ABS ? at : indirect(cpu, bus), cpu->y, cpu->a & cpu->x);
        break;

    default:
        cpu->jammed = true;
        cpu->interrupt_due = false;
        cpu->pc--;
        break;
    }
}

INLINE void execute(HkM6502 *cpu, const HkM6502Bus *bus, uint8_t opcode)
{
    Operation operation = opcodes[opcode].operation;
    uint16_t at = operand_address(cpu, bus, opcodes[opcode].mode);
    switch (operation) {
    case LDA: cpu->a = result(cpu, load(cpu, bus, at)); break;
    case LDX: cpu->x = result(cpu, load(cpu, bus, at)); break;
    case LDY: cpu->y = result(cpu, load(cpu, bus, at)); break;
    case STA: store(cpu, bus, at, cpu->a); break;
    case STX: store(cpu, bus, at, cpu->x); break;
    case STY: store(cpu, bus, at, cpu->y); break;
    case TAX: cpu->x = result(cpu, cpu->a); break;
    case TAY: cpu->y = result(cpu, cpu->a); break;
    case TXA: cpu->a = result(cpu, cpu->x); break;
    case TYA: cpu->a = result(cpu, cpu->y); break;
    case TSX: cpu->x = result(cpu, cpu->s); break;
    case TXS: cpu->s = cpu->x; break;

    case ORA: cpu->a = result(cpu, cpu->a | load(cpu, bus, at)); break;
    case AND: cpu->a = result(cpu, cpu->a & load(cpu, bus, at)); break;
    case EOR: cpu->a = result(cpu, cpu->a ^ load(cpu, bus, at)); break;
    case ADC: add(cpu, load(cpu, bus, at)); break;
    case SBC: add(cpu, (uint8_t)~load(cpu, bus, at)); break;
    case CMP: compare(cpu, cpu->a, load(cpu, bus, at)); break;
    case CPX: compare(cpu, cpu->x, load(cpu, bus, at)); break;
    case CPY: compare(cpu, cpu->y, load(cpu, bus, at)); break;
    case BIT: test_bits(cpu, load(cpu, bus, at)); break;
    case INX: cpu->x = result(cpu, cpu->x + 1); break;
    case INY: cpu->y = result(cpu, cpu->y + 1); break;
    case DEX: cpu->x = result(cpu, cpu->x - 1); break;
    case DEY: cpu->y = result(cpu, cpu->y - 1); break;
    case SLA: cpu->a = shift_left(cpu, cpu->a, false); break;
    case RAL: cpu->a = shift_left(cpu, cpu->a, carry(cpu)); break;
    case SRA: cpu->a = shift_right(cpu, cpu->a, false); break;
    case RAR: cpu->a = shift_right(cpu, cpu->a, carry(cpu)); break;
    case ASL:
    case ROL:
    case LSR:
    case ROR:
    case INC:
    case DEC: modify(cpu, bus, at, operation); break;

    case CLC: set_flag(cpu, HK_M6502_CARRY, false); break;
    case SEC: set_flag(cpu, HK_M6502_CARRY, true); break;
    case CLD: set_flag(cpu, HK_M6502_DECIMAL, false); break;
    case SED: set_flag(cpu, HK_M6502_DECIMAL, true); break;
    case CLV: set_flag(cpu, HK_M6502_OVERFLOW, false); break;
    case SEI: set_flag(cpu, HK_M6502_IRQ_MASK, true); break;
    case CLI: set_status(cpu, cpu->p & ~HK_M6502_IRQ_MASK); break;
    case NOP: break;

    case BPL: branch(cpu, bus, at, !(cpu->p & HK_M6502_NEGATIVE)); break;
    case BMI: branch(cpu, bus, at, cpu->p & HK_M6502_NEGATIVE); break;
    case BVC: branch(cpu, bus, at, !(cpu->p & HK_M6502_OVERFLOW)); break;
    case BVS: branch(cpu, bus, at, cpu->p & HK_M6502_OVERFLOW); break;
    case BCC: branch(cpu, bus, at, !carry(cpu)); break;
    case BCS: branch(cpu, bus, at, carry(cpu)); break;
    case BNE: branch(cpu, bus, at, !(cpu->p & HK_M6502_ZERO)); break;
    case BEQ: branch(cpu, bus, at, cpu->p & HK_M6502_ZERO); break;
    case JMP: cpu->pc = at; break;
    case JMI: cpu->pc = load_pointer(cpu, bus, at); break;
    case JSR: call(cpu, bus); break;

    case PHA: push(cpu, bus, cpu->a); break;
    case PHP: push(cpu, bus, cpu->p | HK_M6502_BREAK); break;
    case PLA:
        touch_stack(cpu, bus);
        cpu->a = result(cpu, pull(cpu, bus));
        break;
    case PLP:
        touch_stack(cpu, bus);
        set_status(cpu, pull(cpu, bus));
        break;
    case RTS:
        touch_stack(cpu, bus);
        pull_pc(cpu, bus);
        fetch(cpu, bus);
        break;
    case RTI:
        touch_stack(cpu, bus);
        set_status(cpu, pull(cpu, bus));
        pull_pc(cpu, bus);
        break;
    case BRK:
        load(cpu, bus, at);
        enter_interrupt(cpu, bus, HK_M6502_BREAK);
        break;

    default: execute_undocumented(cpu, bus, opcode, at); break;
    }
}

/* Reset is an interrupt whose three pushes are turned into reads. */
void hk_m6502_reset(HkM6502 *cpu, const HkM6502Bus *bus)
{
    cpu->plain_until = 0;
    cpu->jammed = cpu->nmi_pending = false;
    cpu->p |= HK_M6502_IRQ_MASK | HK_M6502_ALWAYS;
    for (int i = 0; i < 2; i++)
        load(cpu, bus, cpu->pc);
    for (int i = 0; i < 3; i++, cpu->s--)
        touch_stack(cpu, bus);
    cpu->pc = load_pointer(cpu, bus, RESET_VECTOR);
}

void hk_m6502_run(HkM6502 *cpu, const HkM6502Bus *bus, uint64_t until, int stop)
{
    /* The machine may have moved a line or its deadline since the last call. */
    cpu->plain_until = 0;
    if (cpu->jammed) {
        do
            load(cpu, bus, 0xFFFF);
        while (cpu->cycles < until);
        return;
    }
    do {
        execute(cpu, bus, fetch(cpu, bus));
        if (cpu->interrupt_due) {
            for (int i = 0; i < 2; i++)
                load(cpu, bus, cpu->pc);
            enter_interrupt(cpu, bus, 0);
        }
    } while (cpu->cycles < until && cpu->pc != stop && !cpu->jammed);
}
