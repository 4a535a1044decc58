/* A listing's patterns, and the choice between those and tables. */
#include "sdk/import/listing/listing.h"

#include "sdk/import/names.h"
#include "sdk/import/patterns.h"
#include "sdk/import/tags.h"
#include "sdk/targets/video.h"

enum { MOST_LISTED = 12 };

static bool ask_for_a_label(HkReader *reader, const GPtrArray *blocks)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < MIN(blocks->len, MOST_LISTED); i++) {
        const HkListingBlock *block = blocks->pdata[i];
        g_autofree char *label = hk_clean_name(block->label, "no label");
        g_string_append_printf(list, "%s%s (%u)", i ? ", " : "", label, block->bytes->len);
    }
    return hk_reader_fail(reader,
                          "name the patterns with --label, or four tables of boxes with --tables. These labels "
                          "have bytes: %s%s",
                          list->str, blocks->len > MOST_LISTED ? " and more" : "");
}

/* Without --label there must be no choice to make: one label has whole patterns, or the file holds nothing else. */
static GPtrArray *find_patterns(HkReader *reader, const HkListing *listing)
{
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    const HkListingBlock *doubtful = NULL;
    for (guint i = 0; i < listing->blocks->len; i++) {
        HkListingBlock *block = listing->blocks->pdata[i];
        if (block->problem && !doubtful)
            doubtful = block;
        if (!block->problem && block->bytes->len % HK_TILE_SIDE == 0)
            g_ptr_array_add(found, block);
    }
    if (doubtful && (found->len == 0 || !listing->has_code)) {
        hk_listing_trust(reader, doubtful);
        return NULL;
    }
    if (found->len != 1 && (listing->has_code || found->len < listing->blocks->len)) {
        ask_for_a_label(reader, found->len > 0 ? found : listing->blocks);
        return NULL;
    }
    if (found->len < listing->blocks->len)
        hk_reader_warn(reader, "\"%s\" was taken, as the only label with whole patterns. Choose another with --label.",
                       ((const HkListingBlock *)found->pdata[0])->label);
    for (guint i = 0; i < found->len; i++)
        hk_listing_trust(reader, found->pdata[i]);
    return g_steal_pointer(&found);
}

static HkTargetId choose_target(HkReader *reader, const HkListing *listing)
{
    if (reader->settings.target != HK_UNSET)
        return (HkTargetId)reader->settings.target;
    HkTargetId target = listing->is_6502 ? HK_TARGET_NES : HK_TARGET_MSX;
    hk_reader_warn(
        reader,
        "the bytes were read as %s patterns, with %d to an 8x8 tile. --target, --frame and --sprite-size change that.",
        hk_target(target)->title, hk_video(target)->planes * HK_TILE_SIDE);
    return target;
}

/* Each label becomes a pose, unless a frame takes several labels' bytes. */
static HkSprite *add_patterns(HkReader *reader, const HkListing *listing, const GPtrArray *blocks, GArray *tags)
{
    HkTargetId target = choose_target(reader, listing);
    guint frame_bytes = (guint)hk_pattern_frame_bytes(reader, target);
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    bool whole = true;
    for (guint i = 0; i < blocks->len; i++) {
        const HkListingBlock *block = blocks->pdata[i];
        if (!hk_reader_spend_unpacked(reader, block->bytes->len))
            return NULL;
        whole = whole && block->bytes->len % frame_bytes == 0;
        hk_tags_add(tags, block->label, (int)(bytes->len / frame_bytes),
                    (int)((bytes->len + block->bytes->len) / frame_bytes) - 1, HK_PLAY_FORWARD);
        g_byte_array_append(bytes, block->bytes->data, block->bytes->len);
    }
    if (!whole || blocks->len == 1)
        g_array_set_size(tags, 0);
    const HkListingBlock *first = blocks->pdata[0];
    int tile_bytes = hk_video(target)->planes * HK_TILE_SIDE;
    if (bytes->len % (guint)tile_bytes != 0) {
        hk_reader_fail_at_line(reader, first->line, 1, "these %u bytes are not whole %s tiles, which have %d each",
                               bytes->len, hk_target(target)->title, tile_bytes);
        return NULL;
    }
    g_autofree char *label = hk_clean_name(blocks->len == 1 ? first->label : NULL, reader->name);
    HkSprite *sprite =
        hk_add_patterns(reader, reader->settings.name ? reader->name : label, target, bytes->data, bytes->len);
    if (sprite && blocks->len == 1)
        sprite->source = g_strdup(label);
    return sprite;
}

bool hk_read_listing(HkReader *reader)
{
    g_auto(HkListing) listing;
    if (!hk_listing_parse(reader, &listing))
        return false;
    if (listing.blocks->len == 0)
        return hk_reader_fail(reader, "no label in it is followed by db, .db, defb, .byte or .byt");
    const HkImportSettings *settings = &reader->settings;
    if (!settings->label && (settings->tables || hk_listing_has_tables(&listing)))
        return hk_listing_read_tables(reader, &listing, NULL);

    g_autoptr(GPtrArray) blocks =
        settings->label ? hk_listing_choose(reader, &listing, settings->label) : find_patterns(reader, &listing);
    g_autoptr(GArray) tags = hk_tags_new();
    HkSprite *sprite = blocks ? add_patterns(reader, &listing, blocks, tags) : NULL;
    if (!sprite)
        return false;
    return settings->tables ? hk_listing_read_tables(reader, &listing, sprite) : hk_apply_tags(reader, sprite, tags);
}
