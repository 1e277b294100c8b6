import type { Draft } from './draft.js';

export const workersSentences = {
  'refusal.busy': {
    en: 'Too many requests are waiting, so I could not take this one. Please try again in a minute.',
    es: 'Hay demasiadas solicitudes en espera, así que no pude aceptar esta. Reinténtalo en un minuto.',
    pt: 'Há pedidos demais na fila, então não consegui aceitar este. Tente de novo em um minuto.',
    fr: 'Trop de demandes sont en attente, je n’ai donc pas pu accepter celle-ci. Réessaie dans une minute.',
    de: 'Es warten zu viele Anfragen, deshalb konnte ich diese nicht annehmen. Bitte versuch es in einer Minute wieder.',
    zh: '排队的请求太多，这次没能受理。请一分钟后再试。',
  },
} as const satisfies Draft;
