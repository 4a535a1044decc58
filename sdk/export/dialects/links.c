/* Which names a file defines, which of them other modules need, and which it takes from the other pieces. */
#include "sdk/export/dialects/dialect.h"

#include <string.h>

typedef struct {
    HkPrinter *printer;
    GHashTable *homes;    /* each name to the item that defines it */
    GHashTable *imported; /* the set of printer->imported */
} Links;

static void add_name(Links *links, const char *name, const HkItem *home, bool public)
{
    HkPrinter *printer = links->printer;
    g_hash_table_insert(links->homes, (char *)name, (HkItem *)home);
    if (!hk_pieces_choose(printer->pieces, home))
        return;
    g_ptr_array_add(printer->defined, (char *)name);
    if (public)
        g_hash_table_add(printer->global, (char *)name);
}

static void follow(Links *links, const HkItem *user, const HkExpr *expr)
{
    if (!expr)
        return;
    follow(links, user, expr->left);
    follow(links, user, expr->right);
    const HkItem *home = expr->kind == HK_EXPR_NAME ? g_hash_table_lookup(links->homes, expr->name) : NULL;
    if (!home)
        return;
    HkPrinter *printer = links->printer;
    bool used_here = hk_pieces_choose(printer->pieces, user), defined_here = hk_pieces_choose(printer->pieces, home);
    /* A macro may be used in any module. */
    if (defined_here && (!used_here || user->kind == HK_ITEM_MACRO))
        g_hash_table_add(printer->global, (char *)expr->name);
    else if (!defined_here && used_here && g_hash_table_add(links->imported, (char *)expr->name))
        g_ptr_array_add(printer->imported, (char *)expr->name);
}

void hk_find_links(HkPrinter *printer)
{
    g_autoptr(GHashTable) homes = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) imported = g_hash_table_new(g_str_hash, g_str_equal);
    Links links = {printer, homes, imported};
    for (guint i = 0; i < printer->unit->items->len; i++) {
        const HkItem *item = printer->unit->items->pdata[i];
        if (item->kind == HK_ITEM_CONSTANT || item->kind == HK_ITEM_ARRAY || item->kind == HK_ITEM_VARIABLE)
            add_name(&links, item->name, item, !(item->flags & HK_ITEM_PRIVATE));
    }
    const HkListing *listing = printer->listing;
    for (guint i = 0; i < listing->lines->len; i++) {
        const HkListed *listed = hk_listing_line(listing, i);
        const char *label = listed->line.label;
        if (label && !strchr(label, '@'))
            add_name(&links, label, listed->item, g_hash_table_contains(listing->entries, label));
    }
    for (guint i = 0; i < listing->lines->len; i++) {
        const HkListed *listed = hk_listing_line(listing, i);
        for (int n = 0; listed->kind != HK_LISTED_ENTRIES && n < listed->line.operand_count; n++)
            follow(&links, listed->item, listed->line.operands[n].expr);
    }
}
