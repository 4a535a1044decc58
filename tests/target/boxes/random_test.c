/* Seeded random projects: their answers, their headers' claims, and the memory that they touch. */
#include "editor/proof/claim.h"
#include "editor/proof/cpu.h"
#include "sdk/routines/checks/frame_plan.h"
#include "tests/support/kept.h"
#include "tests/target/boxes/projects.h"

TestSuite(box_projects, .timeout = 900);

enum { PROJECTS = 300, STACK_ROOM = 32, STUB_BYTES = 64, PAIRS_TO_VERIFY = 12000 };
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
        return (routine == PAIR ? hk_rig_pair : hk_rig_test)(subject->rig, subject->lineup.check, a, b, &hit) -
               hk_rig_overhead(subject->rig, HK_USE_PAIR);
    if (routine == SCAN)
        return hk_rig_scan(subject->rig, subject->lineup.check, a, &list) - hk_rig_overhead(subject->rig, HK_USE_SCAN);
    return routine == FRAME ? hk_rig_frame(subject->rig, subject->lineup.check, &list)
                            : hk_rig_place(subject->rig, subject->lineup.check);
}

/* Puts back what the routines and the test may write, so that any other change stands out. */
static void check_memory(const Subject *subject, uint8_t *before)
{
    const HkUnit *unit = hk_rig_unit(subject->rig);
    HkBare *bare = hk_rig_bare(subject->rig);
    for (guint i = 0; i < unit->items->len; i++) {
        const HkItem *item = unit->items->pdata[i];
        bool lent = item->kind == HK_ITEM_EXTERNAL && g_strcmp0(item->name, unit->options.scratch) == 0;
        if (!lent && (item->kind != HK_ITEM_VARIABLE || g_str_has_prefix(item->origin, "group ")))
            continue;
        int start = hk_rig_symbol(subject->rig, "%s", item->name);
        memcpy(before + start, bare->memory + start, (size_t)item->value);
    }
    int stack = (subject->cpu->stack(bare) | (unit->target->id == HK_TARGET_NES ? 0x100 : 0)) - STACK_ROOM;
    memcpy(before + stack, bare->memory + stack, STACK_ROOM + 1);
    memcpy(before + subject->cpu->stub, bare->memory + subject->cpu->stub, STUB_BYTES);
    require(subject, memcmp(before, bare->memory, sizeof bare->memory) == 0, "a routine writes to what is not its own");
}

static void check_claim(const Subject *subject, const char *name, const HkClaim *claim, long cycles)
{
    require(subject, cycles <= claim->worst, "%s takes %ld and claims at most %ld", name, cycles, claim->worst);
    g_auto(GStrv) kept = g_strsplit(claim->keeps, ",", -1);
    for (char **kept_name = kept; *kept_name; kept_name++)
        require(subject, test_register_kept(g_strstrip(*kept_name)), "%s does not keep %s", name, *kept_name);
}

static void check_costs(Subject *subject, uint32_t *random)
{
    test_watch_registers(subject->rig);
    HkClaim whole;
    require(subject, hk_claim_parse(subject->source, "hk_frame", &whole), "hk_frame has no header");
    for (int kind = 0; kind < HK_LINEUP_KIND_COUNT; kind++) {
        hk_lineup_arrange(&subject->lineup, (HkLineupKind)kind, hk_rig_unit(subject->rig)->target, random);
        hk_lineup_load(&subject->lineup, subject->rig);
        const HkBare *bare = hk_rig_bare(subject->rig);
        g_autofree uint8_t *before = g_memdup2(bare->memory, sizeof bare->memory);
        int a = hk_random_below(random, subject->lineup.side[0].group->slots);
        int b = hk_random_below(random, subject->lineup.side[1].group->slots);
        for (int routine = 0; routine < ROUTINES; routine++)
            if (subject->address[routine] >= 0)
                check_claim(subject, routine_names[routine], &subject->claims[routine], call(subject, routine, a, b));
        check_claim(subject, "hk_frame", &whole, hk_rig_whole_frame(subject->rig));
        check_memory(subject, before);
    }
}

static void check_project(const HkProject *project, HkTargetId target, uint32_t seed)
{
    g_autoptr(HkRig) rig = test_box_rig(project, target);
    g_autofree char *source = hk_claim_source(hk_rig_unit(rig), NULL);
    g_autofree Subject *subject = g_new(Subject, 1);
    *subject =
        (Subject){.project = project, .rig = rig, .cpu = hk_proof_cpu(hk_target(target)->cpu_id), .source = source};
    require(subject, source != NULL, "the export does not print");

    int pairs = 1;
    for (guint i = 0; i < project->checks->len; i++)
        pairs += hk_check_pairs(project, project->checks->pdata[i]);
    HkVerification verification = {rig, seed, CLAMP(PAIRS_TO_VERIFY / pairs, 22, 110), 0};
    g_autoptr(GError) error = NULL;
    bool agrees = hk_verify_boxes(&verification, &error);
    test_assert_verified(agrees, project, error);
    cr_assert_geq(verification.calls, verification.scenes);

    check_bytes(subject);
    for (guint i = 0; i < project->checks->len; i++) {
        g_autofree char *label = subject->label = hk_check_label(project, project->checks->pdata[i]);
        hk_lineup_init(&subject->lineup, project, (int)i);
        read_claims(subject);
        check_costs(subject, &verification.random);
    }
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

Test(box_projects, the_random_projects_reach_every_method_and_every_form_of_the_sieve)
{
    enum { LOOPED = HK_METHOD_EDGES + 1, TWIN, PAIRED, SKIPS, FOLLOWS, RESUMES, MERGED, RATIONED, COARSE, SIGNS };
    int seen[SIGNS] = {0};
    uint32_t random = HK_DEFAULT_SEED;
    for (int i = 0; i < PROJECTS; i++) {
        g_autoptr(HkProject) project = test_random_box_project(&random);
        for (HkCpuId cpu = 0; cpu < HK_CPU_COUNT; cpu++) {
            g_autoptr(HkFramePlan) plan = hk_frame_plan_new(project, cpu, project->export_options.build);
            for (guint index = 0; index < plan->meetings->len; index++) {
                const HkMeeting *meeting = plan->meetings->pdata[index];
                seen[meeting->method]++;
                seen[LOOPED] += meeting->looped;
                seen[TWIN] += meeting->twin;
                seen[PAIRED] += meeting->paired;
                seen[SKIPS] += meeting->skips;
                seen[FOLLOWS] += meeting->follows;
                seen[RESUMES] += meeting->resumes;
                seen[MERGED] += meeting->checks->len > 1;
                seen[RATIONED] += meeting->ration > 0;
                seen[COARSE] += meeting->row->fraction == 4;
            }
        }
    }
    for (int sign = 0; sign < SIGNS; sign++)
        cr_expect_geq(seen[sign], 5, "only %d have sign %d", seen[sign], sign);
}
