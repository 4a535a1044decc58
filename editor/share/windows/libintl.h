/* GLib and GTK must have a libintl, and Windows has none. hitkit is in English only, so this one translates nothing. */
#ifndef HITKIT_LIBINTL_H
#define HITKIT_LIBINTL_H

/* The result is as good a printf format as that argument. */
#define HK_SAME_FORMAT(argument) __attribute__((format_arg(argument)))

char *gettext(const char *text) HK_SAME_FORMAT(1);
char *dgettext(const char *domain, const char *text) HK_SAME_FORMAT(2);
char *dcgettext(const char *domain, const char *text, int category) HK_SAME_FORMAT(2);
char *ngettext(const char *one, const char *many, unsigned long count) HK_SAME_FORMAT(1) HK_SAME_FORMAT(2);
char *dngettext(const char *domain, const char *one, const char *many, unsigned long count) HK_SAME_FORMAT(2)
    HK_SAME_FORMAT(3);
char *textdomain(const char *domain);
char *bindtextdomain(const char *domain, const char *folder);
char *bind_textdomain_codeset(const char *domain, const char *codeset);

#endif
