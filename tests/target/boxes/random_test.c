/* Seeded random projects: their answers, their headers' claims, and the memory that they touch. */
#include "editor/proof/claim.h"
#include "editor/proof/cpu.h"
#include "tests/target/boxes/projects.h"

TestSuite(box_projects, .timeout = 900);

enum { PROJECTS = 400, STACK_ROOM = 24, STUB_BYTES = 64, PAIRS_TO_VERIFY = 12000 };
enum { FRAME, PLACE, PAIR, SCAN, TEST, ROUTINES };
static const char *const routine_names[ROUTINES] = {"frame", "place", "pair", "scan", "test"};

typedef struct {
    const HkProject *project;
    HkRig *rig;
    const HkProofCpu *cpu;
    char *source, *label;
    int address[ROUTINES]; /* -1 if it is not exported */
    HkClaim claims[ROUTINES];
    HkLineup lineup;
} Subject;

G_GNUC_PRINTF(3, 4) static void require(const Subject *subject, bool holds, const char *format, ...)
{
    if (holds)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autoptr(GError) error = g_error_new_valist(HK_ERROR, HK_ERROR_INVALID, format, arguments);
    va_end(arguments);
    g_prefix_error(&error, "%s: ", hk_rig_unit(subject->rig)->target->cpu);
    test_assert_verified(false, subject->project, error);
}

static void read_claims(Subject *subject)
{
    for (int routine = 0; routine < ROUTINES; routine++) {
        g_autofree char *name = g_strdup_printf("%s_%s", subject->label, routine_names[routine]);
        subject->address[routine] = hk_rig_symbol(subject->rig, "%s", name);
        require(subject,
                subject->address[routine] < 0 || hk_claim_parse(subject->source, name, &subject->claims[routine]),
                "%s has no header", name);
    }
}

static bool starts_an_item(const Subject *subject, int address)
{
    g_autoptr(GRegex) label = g_regex_new("^\\w+(?=:)", G_REGEX_MULTILINE, 0, NULL);
    const GPtrArray *items = hk_rig_unit(subject->rig)->items;
    for (guint i = 0; i < items->len; i++) {
        const HkItem *item = items->pdata[i];
        g_autoptr(GMatchInfo) match = NULL;
        g_autofree char *name = item->kind == HK_ITEM_CODE && g_regex_match(label, item->text, 0, &match)
                                    ? g_match_info_fetch(match, 0)
                                    : NULL;
        if (name && hk_rig_symbol(subject->rig, "%s", name) == address)
            return true;
    }
    return false;
}

/* Every routine with a header, private ones too, reaches to the next one or to the end of its item. */
static void check_bytes(const Subject *subject)
{
    g_autoptr(GRegex) headed = g_regex_new("^;   cost .*\\n(?:;.*\\n)*(\\w+):", G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int end = -1;
    for (g_regex_match(headed, subject->source, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *name = g_match_info_fetch(match, 1);
        int start = hk_rig_symbol(subject->rig, "%s", name);
        require(subject, end < 0 || start == end || (end < start && starts_an_item(subject, end)),
                "%s starts at $%04X, and the claim before it ends at $%04X", name, start, end);
        HkClaim claim;
        require(subject, hk_claim_parse(subject->source, name, &claim), "%s has no cost", name);
        end = start + claim.bytes;
    }
    require(subject, end > hk_rig_symbol(subject->rig, "hk_init"), "the headers stop short of hk_init");
}

static long call(Subject *subject, int routine, int a, int b)
{
    HkHitList list;
    bool hit;
    if (routine == PAIR || routine == TEST)
        return (routine == PAIR ? hk_rig_pair : hk_rig_test)(subject->rig, 0, a, b, &hit) -
               hk_rig_overhead(subject->rig, HK_USE_PAIR);
    if (routine == SCAN)
        return hk_rig_scan(subject->rig, 0, a, &list) - hk_rig_overhead(subject->rig, HK_USE_SCAN);
    return routine == FRAME ? hk_rig_frame(subject->rig, 0, &list) : hk_rig_place(subject->rig, 0);
}

static void check_costs(Subject *subject, uint32_t *random)
{
    const HkTarget *target = hk_rig_unit(subject->rig)->target;
    for (int i = 0; i < 2 * HK_LINEUP_KIND_COUNT; i++) {
        hk_lineup_arrange(&subject->lineup, (HkLineupKind)(i / 2), target, random);
        hk_lineup_load(&subject->lineup, subject->rig);
        int a = hk_random_below(random, subject->lineup.side[0].group->slots);
        int b = hk_random_below(random, subject->lineup.side[1].group->slots);
        for (int routine = 0; routine < ROUTINES; routine++) {
            if (subject->address[routine] < 0)
                continue;
            long cycles = call(subject, routine, a, b);
            require(subject, cycles <= subject->claims[routine].worst, "%s takes %ld and claims at most %ld",
                    routine_names[routine], cycles, subject->claims[routine].worst);
            g_auto(GStrv) kept = g_strsplit(subject->claims[routine].keeps, ",", -1);
            for (char **name = kept; *name; name++)
                require(subject, hk_rig_kept(subject->rig, g_strstrip(*name)), "%s does not keep %s",
                        routine_names[routine], *name);
        }
    }
}

/* Puts back what the routines and the test may write, so that any other change stands out. */
static void check_memory(const Subject *subject, uint8_t *before)
{
    const HkUnit *unit = hk_rig_unit(subject->rig);
    HkBare *bare = hk_rig_bare(subject->rig);
    for (guint i = 0; i < unit->items->len; i++) {
        const HkItem *item = unit->items->pdata[i];
        if (item->kind != HK_ITEM_VARIABLE && item->kind != HK_ITEM_EXTERNAL)
            continue;
        int start = hk_rig_symbol(subject->rig, "%s", item->name);
        memcpy(before + start, bare->memory + start, (size_t)item->value);
    }
    int stack = subject->cpu->stack(bare) | (unit->target->id == HK_TARGET_NES ? 0x100 : 0);
    for (int address = 0; address < (int)sizeof bare->memory; address++) {
        bool free = (uint16_t)(stack - address) <= STACK_ROOM || (uint16_t)(address - subject->cpu->stub) < STUB_BYTES;
        if (!free && before[address] != bare->memory[address])
            require(subject, false, "a routine writes to $%04X, which is not its own", address);
    }
}

static void check_project(const HkProject *project, HkTargetId target, uint32_t seed)
{
    g_autoptr(HkRig) rig = test_box_rig(project, target);
    g_autofree char *source = hk_claim_source(hk_rig_unit(rig), NULL);
    g_autofree char *label = hk_check_label(project, project->checks->pdata[0]);
    g_autofree uint8_t *before = g_memdup2(hk_rig_bare(rig)->memory, sizeof hk_rig_bare(rig)->memory);
    g_autofree Subject *subject = g_new(Subject, 1);
    *subject = (Subject){.project = project,
                         .rig = rig,
                         .cpu = hk_proof_cpu(hk_target(target)->cpu_id),
                         .source = source,
                         .label = label};
    hk_lineup_init(&subject->lineup, project, 0);
    require(subject, source != NULL, "the export does not print");

    int pairs = hk_check_pairs(project, project->checks->pdata[0]);
    HkVerification verification = {rig, seed, CLAMP(PAIRS_TO_VERIFY / pairs, 22, 110), 0};
    g_autoptr(GError) error = NULL;
    bool agrees = hk_verify_boxes(&verification, &error);
    test_assert_verified(agrees, project, error);
    cr_assert_geq(verification.calls, verification.scenes);

    read_claims(subject);
    check_bytes(subject);
    check_costs(subject, &verification.random);
    check_memory(subject, before);
}

/* HITKIT_TEST_PROJECTS asks for a longer run. */
static void check_random_projects(HkTargetId target)
{
    const char *asked = g_getenv("HITKIT_TEST_PROJECTS");
    uint32_t random = HK_DEFAULT_SEED;
    for (gint64 left = asked ? g_ascii_strtoll(asked, NULL, 10) : PROJECTS; left > 0; left--) {
        g_autoptr(HkProject) project = test_random_box_project(&random);
        check_project(project, target, random);
    }
}

Test(box_projects, random_projects_are_exact_and_keep_their_headers_promises_on_the_6502)
{
    check_random_projects(HK_TARGET_NES);
}

Test(box_projects, random_projects_are_exact_and_keep_their_headers_promises_on_the_z80)
{
    check_random_projects(HK_TARGET_MSX);
}

Test(box_projects, the_random_projects_reach_every_form_of_the_6502_routines)
{
    static const char *const signs[] = {
        "_candidates:",   "_pass:",  "_top_bits:", "@ask:",     "_crowd_all:", "@row:",    "@passed1:",
        "opposite edges", "_steps_", "_near:",     "_scan_on:", "@other:",     "@record:", "had their turn",
    };
    int seen[G_N_ELEMENTS(signs)] = {0};
    uint32_t random = HK_DEFAULT_SEED;
    for (int i = 0; i < PROJECTS; i++) {
        g_autoptr(HkProject) project = test_random_box_project(&random);
        g_autoptr(HkUnit) unit = hk_rig_lower(project, HK_TARGET_NES, NULL);
        for (guint index = 0; index < unit->items->len; index++) {
            const HkItem *item = unit->items->pdata[index];
            for (size_t sign = 0; item->kind == HK_ITEM_CODE && sign < G_N_ELEMENTS(signs); sign++)
                seen[sign] += strstr(item->text, signs[sign]) != NULL;
        }
    }
    for (size_t sign = 0; sign < G_N_ELEMENTS(signs); sign++)
        cr_expect_geq(seen[sign], 5, "only %d have \"%s\"", seen[sign], signs[sign]);
}
