package dev.diplomat.session.internal;

import dev.diplomat.rules.Order;
import java.util.List;

/** Orders that the player gave, and its reasons, which are empty if it gave none. */
public record GivenOrders(List<Order> orders, String why) {}
